package parlour.discord.internal.board;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.internal.rest.InteractionReply;
import parlour.discord.internal.rest.MessageRequests;
import parlour.discord.internal.rest.MessageRequests.Token;
import parlour.discord.internal.rest.RestErrors;
import parlour.discord.internal.work.Failures;
import parlour.game.Refusal;
import parlour.store.StorageException;
import parlour.table.Place;
import parlour.table.Shown;
import parlour.table.Table;

/**
 * Keeps one game's board in step with the game. Discord does not order callbacks, token edits and channel edits against
 * each other, so only one request is in flight at a time, and each draws the newest state as it leaves.
 */
public final class BoardUpdater {
    /** Keeps what follows a request off the database's writer, and out of the call that began the request. */
    static final Executor REACTIONS = reaction -> ForkJoinPool.commonPool().execute(reaction);

    private static final Logger LOG = LoggerFactory.getLogger(BoardUpdater.class);
    private static final Duration MOVE_DOWN_DELAY = Duration.ofSeconds(2);

    private final BoardPublisher publisher;
    private final BoardPublisher.Services services;
    private final MessageRequests requests;
    private final ShownSaver saver;
    private final Backoff backoff;
    private final Queue<InteractionReply> awaitingReply = new ArrayDeque<>();
    private Table<?> table;
    private Shown shown;
    private @Nullable Token token;
    private boolean sending;
    private boolean toBeReplaced;
    private boolean abandoned;

    /** A board is in the first of these that applies. */
    private enum State {
        /** A request is in flight. Changes pile up, and are drawn together afterwards. */
        SENDING,
        /** A command waits to be answered with a new board. That brings its own token, so nothing below stops it. */
        OWES_REPLY,
        /** The channel is gone, or the board of a finished game has failed for long. */
        ABANDONED,
        /** A request failed, or the board is about to move down. A new revision ends the pause. */
        PAUSED,
        /** The game is ahead of its board. */
        STALE,
        REMINDER_OBSOLETE,
        REMINDER_DUE,
        CURRENT
    }

    BoardUpdater(Table<?> table, Shown shown, BoardPublisher publisher, BoardPublisher.Services services) {
        this.table = table;
        this.shown = shown;
        this.publisher = publisher;
        this.services = services;
        this.requests = services.requests();
        this.saver = new ShownSaver(table.id(), shown, services);
        this.backoff = new Backoff(services.clock());
    }

    /** Answers in public with a new board, which replaces the old one. */
    public synchronized void reply(InteractionReply reply) {
        awaitingReply.add(reply);
        if (sending) {
            reply.expectDelay();
        }
        advance();
    }

    /** Answers a press on one of this game's boards, by updating it if nothing else is on its way there. */
    public synchronized void pressed(InteractionReply reply) {
        if (sending || sourceOf(reply) < shown.board()) {
            reply.defer();
            noticed(reply);
            return;
        }
        adopt(sourceOf(reply));
        int revision = table.revision();
        token = tokenOf(reply, "@original");
        MessageCreateData board = publisher.draw(table);
        send(() -> reply.replaceSource(board), done -> painted(revision), this::tokenFailed);
    }

    /** A press shows that a board exists. If it is not the one that we know of, the older of the two goes. */
    public synchronized void noticed(InteractionReply reply) {
        long source = sourceOf(reply);
        if (source < shown.board()) {
            remove(source, null);
        } else if (!sending) {
            adopt(source);
        }
        advance();
    }

    /** A refused press still brings a token, which can mend a board that other routes could not. */
    public synchronized void refused(InteractionReply reply) {
        if (!sending && (sourceOf(reply) != shown.board() || isStale())) {
            pressed(reply);
        }
    }

    synchronized Place place() {
        return table.place();
    }

    synchronized long message() {
        return shown.board();
    }

    synchronized void take(Table<?> changed) {
        if (changed.revision() > table.revision()) {
            table = changed;
            backoff.endPause();
        }
    }

    /** Tries again at once, since whatever made it fail may be over. */
    synchronized void retry() {
        backoff.endPause();
        advance();
    }

    /** Posts the board anew, after a delay in which the message that it is to follow can arrive. */
    synchronized void moveDown() {
        toBeReplaced = true;
        backoff.pause(MOVE_DOWN_DELAY);
    }

    synchronized boolean isFailing() {
        return backoff.isFailing() && isStale();
    }

    synchronized void abandon() {
        abandoned = true;
    }

    /** Retries whatever failed or had to wait. Returns whether there is any such work left. */
    synchronized boolean retryUnfinished() {
        advance();
        boolean saving = saver.save(shown, expectsMoves());
        return sending || (!abandoned && (saving || state() != State.CURRENT || backoff.isFailing()));
    }

    /** Whether this object is worth keeping when it has no work, for the sake of its token. */
    synchronized boolean expectsMoves() {
        return !abandoned && liveToken() != null && !table.state().isOver();
    }

    /** Starts the most urgent thing that is not yet done. */
    synchronized void advance() {
        switch (state()) {
            case OWES_REPLY -> sendReply(awaitingReply.remove());
            case STALE -> repaint();
            case REMINDER_OBSOLETE -> {
                remove(shown.reminder(), null);
                note(shown.withReminder(0, shown.reminderTurn()));
                advance();
            }
            case REMINDER_DUE -> remind();
            case SENDING, ABANDONED, PAUSED, CURRENT -> {}
        }
    }

    private State state() {
        if (sending) {
            return State.SENDING;
        } else if (!awaitingReply.isEmpty()) {
            return State.OWES_REPLY;
        } else if (abandoned) {
            return State.ABANDONED;
        } else if (backoff.isPaused()) {
            return State.PAUSED;
        } else if (isStale()) {
            return State.STALE;
        } else if (Reminders.isObsolete(table, shown)) {
            return State.REMINDER_OBSOLETE;
        }
        return Reminders.isDue(table, shown) ? State.REMINDER_DUE : State.CURRENT;
    }

    private boolean isStale() {
        return shown.revision() < table.revision();
    }

    private static long sourceOf(InteractionReply reply) {
        return reply.source().orElseThrow().getIdLong();
    }

    /** A board newer than the known one was posted just before the bot was stopped, or its answer got lost. */
    private void adopt(long message) {
        if (message > shown.board()) {
            replaceBoard(message, 0, null);
        }
    }

    private void sendReply(InteractionReply reply) {
        int revision = table.revision();
        MessageCreateData board;
        try {
            board = publisher.draw(table);
        } catch (StorageException unreadable) {
            reply.refuse(Refusal.of("bot.not-shown"));
            advance();
            return;
        }
        Optional<CompletableFuture<Long>> direct = reply.postIfFirst(board);
        if (direct.isPresent()) {
            send(
                    direct::get,
                    id -> replaceBoard(id, revision, tokenOf(reply, id.toString())),
                    failure -> LOG.warn("Could not reply with game {}: {}", table.id(), Failures.describe(failure)));
            return;
        }
        // A follow-up has no nonce, so a broken connection could double it. It serves only where posting is forbidden.
        toBeReplaced = true;
        postAnew(failure ->
                RestErrors.isForbidden(failure) ? reply.followUp(board) : CompletableFuture.failedFuture(failure));
    }

    private void repaint() {
        int revision = table.revision();
        Token live = liveToken();
        boolean anew = shown.board() == 0 || toBeReplaced;
        if ((anew || live == null) && !services.budget().tryConsume(1)) {
            return;
        }
        if (anew) {
            postAnew(CompletableFuture::failedFuture);
        } else if (live != null) {
            send(() -> requests.edit(live, publisher.draw(table)), done -> painted(revision), this::tokenFailed);
        } else {
            send(
                    () -> requests.edit(place().channel(), shown.board(), publisher.draw(table)),
                    done -> painted(revision),
                    this::editFailed);
        }
    }

    /** Every try at replacing one board has the same nonce, so it may be answered with an earlier try's message. */
    private void postAnew(Function<Throwable, CompletableFuture<Long>> otherwise) {
        int posted = backoff.isFailing() ? 0 : table.revision();
        send(
                () -> post(publisher.draw(table), 'b', shown.board()).exceptionallyCompose(otherwise),
                id -> replaceBoard(id, posted, null),
                this::channelFailed);
    }

    private void remind() {
        int turn = Reminders.turnDue(table);
        if (services.budget().tryConsume(1)) {
            send(
                    () -> post(
                            Reminders.draw(
                                    table, BoardPublisher.link(place(), shown.board()), publisher.languageOf(table)),
                            'r',
                            turn),
                    id -> note(shown.withReminder(id, turn)),
                    this::channelFailed);
        }
    }

    private CompletableFuture<Long> post(MessageCreateData message, char purpose, long key) {
        String nonce = purpose + Long.toString(table.id() ^ Long.rotateLeft(key, 17), Character.MAX_RADIX);
        return requests.post(place().channel(), message, nonce);
    }

    private <T> void send(
            Supplier<CompletableFuture<T>> request, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        sending = true;
        CompletableFuture<T> sent = CompletableFuture.completedFuture(true).thenCompose(now -> request.get());
        services.pending()
                .track(
                        "update a board",
                        sent.handleAsync(
                                (result, failure) -> ended(
                                        failure == null,
                                        () -> onSuccess.accept(result),
                                        () -> onFailure.accept(failure)),
                                REACTIONS));
    }

    private synchronized boolean ended(boolean success, Runnable onSuccess, Runnable onFailure) {
        sending = false;
        if (success) {
            backoff.succeeded();
        }
        (success ? onSuccess : onFailure).run();
        advance();
        return success;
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
        saver.save(shown, expectsMoves());
    }

    /** If this fails, an old board is left behind; the first press on it removes it. */
    private void remove(long message, @Nullable Token itsToken) {
        long channel = place().channel();
        Supplier<CompletableFuture<Void>> byChannel = () -> {
            services.budget().tryConsume(1);
            return requests.delete(channel, message);
        };
        CompletableFuture<Void> removed = itsToken == null
                ? byChannel.get()
                : requests.delete(itsToken).exceptionallyCompose(failure -> byChannel.get());
        services.pending().track("remove a message", removed.handle((done, failure) -> true));
    }

    private Token tokenOf(InteractionReply reply, String message) {
        return Token.issued(
                reply.interaction().getToken(), message, services.clock().instant());
    }

    private @Nullable Token liveToken() {
        return token != null && services.clock().instant().isBefore(token.expiry()) ? token : null;
    }

    private void tokenFailed(Throwable failure) {
        LOG.debug("A token failed for game {}: {}", table.id(), Failures.describe(failure));
        token = null;
    }

    private void editFailed(Throwable failure) {
        if (RestErrors.needsNewMessage(failure)) {
            toBeReplaced = true;
        } else {
            channelFailed(failure);
        }
    }

    private void channelFailed(Throwable failure) {
        if (RestErrors.isChannelGone(failure)) {
            publisher.placeIsGone(place());
        }
        long pause = backoff.failed().toSeconds();
        LOG.warn("Could not update game {}; next try in {} s: {}", table.id(), pause, Failures.describe(failure));
        abandoned |= table.state().isOver() && backoff.hasFailedForLong();
        if (abandoned && RestErrors.isForbidden(failure)) {
            // Otherwise every start would try again, and Discord bans an address that is refused too often.
            painted(table.revision());
        }
    }
}
