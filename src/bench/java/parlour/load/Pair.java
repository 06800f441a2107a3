package parlour.load;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.sandbox.StandIn;
import parlour.sandbox.world.Person;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Room;
import parlour.sandbox.world.Server;

/** Two members who play Super Six in one channel, game after game. They read the board to know what to press. */
final class Pair {
    private static final Pattern TO_ROLL = Pattern.compile("<@(\\d+)> to roll");
    private static final List<String> WANTED = List.of(":roll:", ":start:", ":rematch:");

    /** How a press ended. */
    enum Answer {
        BOARD,
        BUSY,
        REFUSED,
        NONE
    }

    private final StandIn discord;
    private final Room room;
    private final Person host;
    private final Person guest;
    private int turnSeconds = 86_400;
    private volatile Post board;
    private volatile String button = "";
    private volatile CompletableFuture<Answer> awaited = new CompletableFuture<>();
    private final AtomicInteger changes = new AtomicInteger();

    Pair(StandIn discord, Server server, String name) {
        this.discord = discord;
        room = discord.world().addChannel(server, Room.Kind.TEXT, name);
        host = discord.world().addPerson("Host of " + name, false);
        guest = discord.world().addPerson("Guest of " + name, false);
        discord.world().join(host, server);
        discord.world().join(guest, server);
    }

    /** For the games that they start from now on. */
    void setTurnSeconds(int seconds) {
        turnSeconds = seconds;
    }

    Room room() {
        return room;
    }

    Post board() {
        return board;
    }

    /** How many moves they have seen made. Each is one stored fact. */
    int movesSeen() {
        return changes.get();
    }

    boolean isPlaying() {
        return button.contains(":roll:");
    }

    /** Is shown each message in the room, as it is sent or edited. */
    void see(Post post) {
        if (post.isPrivate()) {
            if (!post.isLoading()) {
                awaited.complete(post.text().contains("busy") ? Answer.BUSY : Answer.REFUSED);
            }
        } else if (board == null || post.id() >= board.id()) {
            post.body().findValuesAsText("custom_id").stream()
                    .filter(id -> WANTED.stream().anyMatch(id::contains))
                    .findFirst()
                    .ifPresent(id -> {
                        changes.addAndGet(id.equals(button) ? 0 : 1);
                        board = post;
                        button = id;
                        awaited.complete(Answer.BOARD);
                    });
        }
    }

    /** Makes the next move. An interaction that Discord would give up on ends with no answer. */
    CompletableFuture<Answer> move() {
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        awaited = answer;
        synchronized (discord.world()) {
            if (board == null) {
                discord.client(host, "en-GB")
                        .command(room, "supersix start", Map.of("starter", guest, "turn-seconds", turnSeconds));
            } else {
                Matcher turn =
                        TO_ROLL.matcher(board.body().findValuesAsText("content").toString());
                Person mover = turn.find() && Long.parseLong(turn.group(1)) == guest.id() ? guest : host;
                discord.client(mover, "en-GB").press(board, button, List.of());
            }
        }
        return answer.completeOnTimeout(Answer.NONE, 5, TimeUnit.SECONDS);
    }
}
