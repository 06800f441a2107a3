package parlour.discord;

import net.dv8tion.jda.api.interactions.modals.ModalInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalMapping;

/** A modal that a member filled in. */
public record Form(ComponentId id, ModalInteraction submission) {
    public String text(String field) {
        ModalMapping value = submission.getValue(field);
        return value == null ? "" : value.getAsString();
    }
}
