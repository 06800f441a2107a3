package parlour.discord;

import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.components.container.Container;
import parlour.table.Place;
import parlour.table.Shown;
import parlour.table.Table;
import parlour.text.Language;

/** What a {@link Board} needs from the world around it. */
interface Surroundings {
    Container draw(Table<?> table);

    Language languageOf(Table<?> table);

    Wire wire();

    /** Counts a request with the bot's own token, and tells whether one that can wait may go out now. */
    boolean mayUseChannel();

    CompletableFuture<?> save(long game, Shown shown);

    void channelIsGone(Place place);
}
