package parlour.discord.actions;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;
import parlour.discord.board.BoardPublisher;
import parlour.discord.message.Markup;
import parlour.engine.StoredGame;
import parlour.members.MemberNames;
import parlour.rules.Decision;
import parlour.rules.Refusal;
import parlour.rules.Seat;

/** Turns the seats and games that a refusal names into something that a member can read. */
record RefusalWording(MemberNames names, BoardPublisher publisher) {
    <T> Decision<T> withLinks(Refusal refusal) {
        return reworded(refusal, this::linked);
    }

    /** Replaces the seats in a refusal with their members' names, and the games with links. */
    <T> Decision<T> withNames(Refusal refusal, StoredGame<?> game) {
        return reworded(
                refusal,
                argument -> argument instanceof Seat seat
                        ? new Markup.Seated(
                                game.member(seat), names.of(game.place().guild(), game.member(seat)))
                        : linked(argument));
    }

    /** A game in a refusal becomes the address of its board, and a list of games one address a line. */
    private Object linked(Object argument) {
        if (argument instanceof List<?> others) {
            return new Markup.Trusted(others.stream()
                    .map(game -> publisher.link((StoredGame<?>) game))
                    .collect(joining("\n")));
        }
        return argument instanceof StoredGame<?> other ? new Markup.Trusted(publisher.link(other)) : argument;
    }

    private static <T> Decision<T> reworded(Refusal refusal, UnaryOperator<Object> argument) {
        return Decision.refuse(
                refusal.key(), refusal.arguments().stream().map(argument).toArray());
    }
}
