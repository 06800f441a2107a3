package parlour.sandbox.world;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** A Discord account. */
public record Person(long id, String name, boolean bot) {
    public ObjectNode json() {
        return Json.object(
                "id",
                Long.toString(id),
                "username",
                name,
                "global_name",
                name,
                "discriminator",
                "0",
                "avatar",
                null,
                "bot",
                bot);
    }

    public String mention() {
        return "<@" + id + ">";
    }
}
