package parlour.discord.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Optional;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.discord.message.ComponentId;
import parlour.rules.Decision;

class RoutesTest {
    private static final Handler<ComponentId> PRESS = (id, responder) -> Decision.accept(id);
    private static final Handler<SlashCommandInteractionEvent> COMMAND = (event, responder) -> Decision.accept(event);

    private final Routes routes = new Routes((guild, member) -> Optional.empty());

    @Test
    void aKindWithADigitIsReadBackFromItsButtons() {
        ComponentId id = new ComponentId("connect4", "drop-1", 7, 3);

        assertThat(ComponentId.parse(id.text())).contains(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2:a:b:1:1", "1:a:b:1", "1:a:b:-1:1", "1:a:b:1:9223372036854775808", "1:a:b:1:1:1"})
    void aMalformedIdIsNotRead(String text) {
        assertThat(ComponentId.parse(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Connect, drop",
        "connect:4, drop",
        "connect4, ''",
        "connect4, drop it",
        "connect4, an-action-whose-name-leaves-no-room-for-the-game-id"
    })
    void aRouteThatNoButtonCouldReachIsRefused(String feature, String action) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> routes.button(feature, action, PRESS))
                .withMessageContaining(feature);
    }

    @Test
    void aDoubledRouteIsRefused() {
        routes.button("game", "go", PRESS);
        routes.slash("game", COMMAND);
        routes.command(Commands.slash("game", "A game"));

        assertThatIllegalArgumentException().isThrownBy(() -> routes.slowButton("game", "go", PRESS));
        assertThatIllegalArgumentException().isThrownBy(() -> routes.slowSlash("game", COMMAND));
        assertThatIllegalArgumentException().isThrownBy(() -> routes.command(Commands.slash("game", "Another")));
    }

    @Test
    void aCommandWithNoRouteAndARouteWithNoCommandAreNamed() {
        routes.command(Commands.slash("game", "A game").addSubcommands(new SubcommandData("start", "Starts")));
        routes.slash("gaem start", COMMAND);
        assertThatIllegalArgumentException().isThrownBy(routes::checkComplete).withMessageContaining("/game start");

        routes.slash("game start", COMMAND);

        assertThatIllegalArgumentException().isThrownBy(routes::checkComplete).withMessageContaining("gaem start");
    }
}
