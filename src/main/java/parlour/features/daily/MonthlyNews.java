package parlour.features.daily;

import java.time.LocalDate;
import parlour.discord.ui.Card;
import parlour.text.Language;

/** Adds to the first daily post of a month. If that post has to be tried again, so is this. */
@FunctionalInterface
public interface MonthlyNews {
    void addTo(Card post, long guild, LocalDate date, Language language, boolean mayAttach);
}
