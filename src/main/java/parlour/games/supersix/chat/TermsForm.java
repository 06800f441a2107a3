package parlour.games.supersix.chat;

import static parlour.games.supersix.rules.SuperSixRules.KIND;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.modals.Modal;
import parlour.discord.actions.GameActions;
import parlour.discord.message.Markup;
import parlour.discord.routing.Definitions;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Form;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Frame;
import parlour.discord.ui.LobbyCard;
import parlour.games.supersix.rules.Event;
import parlour.games.supersix.rules.Match;
import parlour.games.supersix.rules.Position;
import parlour.games.supersix.rules.Terms;
import parlour.games.supersix.rules.Variant;
import parlour.rules.Decision;
import parlour.rules.Seat;

/** {@code Options}: the form in which a lobby's host changes its terms. */
record TermsForm(GameActions<Match> actions) implements Feature {
    private static final List<Integer> TURN_SECONDS = List.of(10, 20, 30, 60, 120, 300, 3_600, Terms.LONGEST_TURN);

    @Override
    public void addTo(Routes routes) {
        routes.button(
                KIND,
                LobbyCard.OPTIONS,
                (id, responder) -> actions.openForm(id, responder, TermsForm::mayChange, TermsForm::form));
        routes.form(
                KIND,
                LobbyCard.OPTIONS,
                (form, responder) -> Terms.of(
                                Definitions.constant(form.choice("rules").orElse(""), Terms.USUAL.variant()),
                                form.number("sticks"),
                                form.number("turn-seconds"))
                        .then(terms -> actions.press(
                                form.id(),
                                responder,
                                (match, by) -> mayChange(match, by).map(old -> new Event.OptionsChanged(terms)))));
    }

    private static Decision<Terms> mayChange(Match match, Seat by) {
        return match.asLobby()
                .then(lobby -> lobby.roster().mayChangeOptions(by))
                .map(allowed -> match.terms());
    }

    private static Modal form(Terms terms, Frame frame) {
        List<String> rules = Arrays.stream(Variant.values()).map(Variant::key).toList();
        List<Integer> turns = Stream.concat(TURN_SECONDS.stream(), Stream.of(terms.turnSeconds()))
                .distinct()
                .sorted()
                .toList();
        return Modal.create(frame.id(LobbyCard.OPTIONS, 0), frame.say("lobby.form.title"))
                .addComponents(
                        Form.list(
                                "rules",
                                frame.say("supersix.form.rules.label"),
                                rules,
                                terms.variant().key(),
                                name -> frame.say("choice.rules." + name) + ": " + frame.say("supersix.rules." + name)),
                        Form.numbers(
                                "sticks",
                                frame.say("supersix.form.sticks.label"),
                                Position.FEWEST_STICKS,
                                Position.MOST_STICKS,
                                terms.sticks()),
                        Form.list(
                                "turn-seconds",
                                frame.say("supersix.form.turn.label"),
                                turns,
                                terms.turnSeconds(),
                                seconds -> Markup.duration(Duration.ofSeconds(seconds), frame.language())))
                .build();
    }
}
