package parlour.discord;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.Wire.Token;
import parlour.table.Place;
import parlour.table.Shown;
import parlour.table.Table;

/**
 * Keeps one game's board true. Discord does not order callbacks, token edits and channel edits against each other,
 * so only one request is in flight at a time, and each draws the newest state as it leaves.
 */
final class Board {
    private static final Logger LOG = LoggerFactory.getLogger(Board.class);

    private static final Duration MOMENT = Duration.ofSeconds(2);

    private final Surroundings around;
    private final Pending pending;
    private final Clock clock;
    private final Backoff backoff;
    private final Queue<Responder> awaitingReply = new ArrayDeque<>();

    private Table<?> table;
    private Shown shown;
    private Shown saved;
    private @Nullable Token token;
    private boolean busy;
    private boolean saving;
    private boolean toBeReplaced;
    private boolean abandoned;

    Board(Table<?> table, Shown shown, Surroundings around, Pending pending, Clock clock) {
        this.table = table;
        this.shown = shown;
        this.saved = shown;
        this.around = around;
        this.pending = pending;
        this.clock = clock;
        this.backoff = new Backoff(clock);
    }

    synchronized Place place() {
        return table.place();
    }

    /** The board's message, or its channel until there is one. */
    synchronized String link() {
        Place place = table.place();
        String channel = "https://discord.com/channels/" + place.guild() + "/" + place.channel();
        return shown.board() == 0 ? channel : channel + "/" + shown.board();
    }

    synchronized void refresh(Table<?> changed) {
        take(changed);
        advance();
    }

    /** Tries again at once, since whatever made it fail may be over. */
    synchronized void retry(Table<?> current) {
        backoff.endPause();
        refresh(current);
    }

    /** Posts the board anew, after a moment in which whatever it is to follow can arrive. */
    synchronized void moveDown(Table<?> changed) {
        take(changed);
        toBeReplaced = true;
        backoff.pause(MOMENT);
    }

    /** Answers in public with a new board, which replaces the old one. */
    synchronized void reply(Table<?> changed, Responder responder) {
        take(changed);
        awaitingReply.add(responder);
        if (busy) {
            responder.expectDelay();
        }
        advance();
    }

    /** Answers a press on one of this game's boards, by updating it if nothing else is on its way there. */
    synchronized void pressed(Table<?> changed, Responder responder) {
        take(changed);
        if (busy || sourceOf(responder) < shown.board()) {
            responder.defer();
            noticed(responder);
            return;
        }
        adopt(sourceOf(responder));
        int revision = table.revision();
        token = Token.forSource(responder, clock.instant());
        Container board = around.draw(table);
        send(() -> responder.update(board), done -> painted(revision), this::tokenFailed);
    }

    /** A press shows that a board exists. If it is not the one that we know of, the older of the two goes. */
    synchronized void noticed(Responder responder) {
        long source = sourceOf(responder);
        if (source < shown.board()) {
            remove(source, null);
        } else if (!busy) {
            adopt(source);
        }
        advance();
    }

    /** A refused press still brings a token, which can mend a board that other routes could not. */
    synchronized void refused(Table<?> current, Responder responder) {
        take(current);
        if (!busy && (sourceOf(responder) != shown.board() || shown.revision() < table.revision())) {
            pressed(current, responder);
        }
    }

    synchronized boolean isFailing() {
        return backoff.isFailing() && shown.revision() < table.revision();
    }

    /** Stops trying for good: the channel is gone. */
    synchronized void abandon() {
        abandoned = true;
    }

    /** Retries whatever failed or had to wait. Returns whether there is any such work left. */
    synchronized boolean tend() {
        advance();
        save();
        boolean unfinished = shown.revision() < table.revision()
                || isWorthSaving()
                || backoff.isFailing()
                || Reminder.turnDue(table) > shown.reminderTurn();
        return busy || saving || (!abandoned && unfinished);
    }

    /** Whether this object is still of use when it has no work, for the sake of its token. */
    synchronized boolean expectsMoves() {
        return !abandoned && liveToken() != null && !table.state().isOver();
    }

    private static long sourceOf(Responder responder) {
        return responder.source().orElseThrow().getIdLong();
    }

    /** A board newer than the known one was posted just before the bot was stopped, or its answer got lost. */
    private void adopt(long message) {
        if (message > shown.board()) {
            replaceBoard(message, 0, null);
        }
    }

    private void take(Table<?> changed) {
        if (changed.revision() > table.revision()) {
            table = changed;
            backoff.endPause();
        }
    }

    /** Starts the most urgent thing that is not yet done. */
    private void advance() {
        if (busy) {
            return;
        }
        if (!awaitingReply.isEmpty()) {
            sendReply(awaitingReply.remove());
        } else if (abandoned || backoff.isPaused()) {
            return;
        } else if (shown.revision() < table.revision()) {
            repaint();
        } else if (shown.reminder() != 0 && shown.reminderTurn() != Reminder.turnDue(table)) {
            remove(shown.reminder(), null);
            note(shown.withReminder(0, shown.reminderTurn()));
            advance();
        } else if (Reminder.turnDue(table) > shown.reminderTurn() && around.mayUseChannel()) {
            sendReminder();
        }
    }

    private void sendReply(Responder responder) {
        int revision = table.revision();
        MessageCreateData board = Messages.card(around.draw(table));
        Optional<CompletableFuture<Long>> direct = responder.postIfFirst(board);
        if (direct.isPresent()) {
            send(
                    direct::get,
                    id -> replaceBoard(id, revision, Token.forReply(responder, id, clock.instant())),
                    failure -> LOG.warn("Could not reply with game {}: {}", table.id(), Failures.describe(failure)));
            return;
        }
        // A follow-up has no nonce, so a broken connection could double it. It serves only where posting is forbidden.
        toBeReplaced = true;
        postAnew(failure ->
                Failures.isForbidden(failure) ? responder.followUp(board) : CompletableFuture.failedFuture(failure));
    }

    private void repaint() {
        int revision = table.revision();
        Token live = liveToken();
        boolean anew = shown.board() == 0 || toBeReplaced;
        if ((anew || live == null) && !around.mayUseChannel()) {
            return;
        }
        if (anew) {
            postAnew(CompletableFuture::failedFuture);
        } else if (live != null) {
            send(() -> around.wire().edit(live, around.draw(table)), done -> painted(revision), this::tokenFailed);
        } else {
            send(
                    () -> around.wire().edit(table.place().channel(), shown.board(), around.draw(table)),
                    done -> painted(revision),
                    this::editFailed);
        }
    }

    /** Every try at replacing one board has the same nonce, so it may be answered with an earlier try's message. */
    private void postAnew(Function<Throwable, CompletableFuture<Long>> otherwise) {
        int posted = backoff.isFailing() ? 0 : table.revision();
        send(
                () -> around.wire()
                        .post(table.place().channel(), Messages.card(around.draw(table)), nonce('b', shown.board()))
                        .exceptionallyCompose(otherwise),
                id -> replaceBoard(id, posted, null),
                this::channelFailed);
    }

    private void sendReminder() {
        int turn = Reminder.turnDue(table);
        send(
                () -> around.wire()
                        .post(
                                table.place().channel(),
                                Reminder.of(table, link(), around.languageOf(table)),
                                nonce('r', turn)),
                id -> note(shown.withReminder(id, turn)),
                this::channelFailed);
    }

    private String nonce(char purpose, long key) {
        return purpose + Long.toString(table.id() ^ Long.rotateLeft(key, 17), Character.MAX_RADIX);
    }

    private <T> void send(
            Supplier<CompletableFuture<T>> request, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        busy = true;
        CompletableFuture<T> sent = CompletableFuture.completedFuture(true).thenCompose(now -> request.get());
        pending.track(
                "update a board",
                sent.handleAsync(
                        (result, failure) -> {
                            synchronized (this) {
                                busy = false;
                                if (failure == null) {
                                    backoff.succeeded();
                                    onSuccess.accept(result);
                                } else {
                                    onFailure.accept(failure);
                                }
                                advance();
                                return true;
                            }
                        },
                        Board::later));
    }

    /** Keeps a board's reactions off the database's writer, and out of the call that began the request. */
    static void later(Runnable reaction) {
        ForkJoinPool.commonPool().execute(reaction);
    }

    private void painted(int revision) {
        toBeReplaced &= revision < table.revision();
        note(shown.withBoard(shown.board(), revision));
    }

    private void replaceBoard(long message, int revision, @Nullable Token itsToken) {
        if (shown.board() != 0 && shown.board() != message) {
            remove(shown.board(), liveToken());
        }
        token = itsToken;
        toBeReplaced = false;
        note(shown.withBoard(message, revision));
    }

    private void note(Shown changed) {
        shown = changed;
        save();
    }

    /** Does not hold up the board. If it fails, {@link #tend} tries again. */
    private void save() {
        if (saving || !isWorthSaving()) {
            return;
        }
        saving = true;
        Shown storing = shown;
        pending.track(
                "note a board",
                around.save(table.id(), storing)
                        .handleAsync((done, failure) -> saveEnded(storing, failure == null), Board::later));
    }

    /** While moves keep coming, the revision alone is not worth a write. A restart then repaints a board needlessly. */
    private boolean isWorthSaving() {
        return !(expectsMoves() ? shown.withBoard(shown.board(), saved.revision()) : shown).equals(saved);
    }

    private synchronized boolean saveEnded(Shown stored, boolean success) {
        saving = false;
        if (success) {
            saved = stored;
            save();
        }
        return success;
    }

    /** If this fails, an old board is left behind; the first press on it removes it. */
    private void remove(long message, @Nullable Token itsToken) {
        Wire wire = around.wire();
        long channel = table.place().channel();
        if (itsToken == null) {
            around.mayUseChannel();
        }
        CompletableFuture<Void> removed = itsToken == null
                ? wire.delete(channel, message)
                : wire.delete(itsToken).exceptionallyCompose(failure -> wire.delete(channel, message));
        pending.track("remove a message", removed.handle((done, failure) -> true));
    }

    private @Nullable Token liveToken() {
        return token != null && clock.instant().isBefore(token.expiry()) ? token : null;
    }

    private void tokenFailed(Throwable failure) {
        LOG.debug("A token failed for game {}: {}", table.id(), Failures.describe(failure));
        token = null;
    }

    private void editFailed(Throwable failure) {
        switch (Failures.code(failure)) {
            case Failures.UNKNOWN_MESSAGE,
                    Failures.TOO_MANY_EDITS_OF_OLD_MESSAGES,
                    Failures.NOT_OUR_MESSAGE,
                    Failures.THREAD_ARCHIVED -> toBeReplaced = true;
            default -> channelFailed(failure);
        }
    }

    private void channelFailed(Throwable failure) {
        int code = Failures.code(failure);
        if (code == Failures.UNKNOWN_CHANNEL || code == Failures.UNKNOWN_GUILD) {
            around.channelIsGone(table.place());
        }
        LOG.warn(
                "Could not update game {}; next try in {} s: {}",
                table.id(),
                backoff.failed().toSeconds(),
                Failures.describe(failure));
        abandoned |= table.state().isOver() && backoff.hasFailedForLong();
        if (abandoned && Failures.isForbidden(failure)) {
            // Otherwise every start would try again, and Discord bans an address that is refused too often.
            painted(table.revision());
        }
    }
}
