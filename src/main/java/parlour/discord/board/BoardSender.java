package parlour.discord.board;

import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import parlour.discord.board.PlaceTokens.Issued;
import parlour.discord.rest.InteractionReply;
import parlour.discord.rest.MessageRequests.Token;
import parlour.discord.rest.RequestBudget.Priority;
import parlour.discord.rest.RestErrors;
import parlour.discord.work.Failures;
import parlour.engine.Place.Ability;
import parlour.engine.StoredGame;
import parlour.rules.Refusal;
import parlour.store.StorageException;

/**
 * Makes the request that a {@link BoardUpdater} needs next, by the best way that is open. That updater's lock guards
 * it.
 */
final class BoardSender {
    private static final Logger LOG = LoggerFactory.getLogger(BoardSender.class);

    private final BoardUpdater board;
    private final BoardPublisher publisher;
    private final BoardPublisher.Services services;

    /**
     * The priorities at which this board is waiting for the request budget. Meanwhile, a press can still update the
     * board.
     */
    private final Set<Priority> queued = EnumSet.noneOf(Priority.class);

    BoardSender(BoardUpdater board, BoardPublisher publisher, BoardPublisher.Services services) {
        this.board = board;
        this.publisher = publisher;
        this.services = services;
    }

    /** Answers a command with a new board. */
    void reply(InteractionReply reply) {
        StoredGame<?> game = board.game();
        MessageCreateData drawn;
        try {
            drawn = publisher.draw(game);
        } catch (StorageException unreadable) {
            reply.refuse(Refusal.of("bot.not-shown"));
            board.advance();
            return;
        }
        Optional<CompletableFuture<Message>> direct = reply.postIfFirst(drawn);
        if (direct.isPresent()) {
            Issued token = new Issued(reply, services.clock().instant());
            board.request.send(
                    direct::get,
                    post -> posted(post, game.revision(), token, true),
                    failure -> LOG.warn("Could not reply with game {}: {}", game.id(), Failures.describe(failure)));
            return;
        }
        board.move.after(Duration.ZERO);
        if (game.place().can(Ability.POST)) {
            int revision = revisionOfPost();
            board.request.send(
                    () -> board.targets.postBoardOrFollowUp(drawn, board.message(), reply),
                    id -> board.replaceBoard(id, revision),
                    this::channelFailed);
        } else {
            board.advance();
        }
    }

    /** Brings a stale board up to date. */
    void repaint(boolean memberIsWaiting) {
        StoredGame<?> game = board.game();
        Optional<Issued> followUp = followUp().filter(any -> needsPosting() || !board.targets.hasToken());
        if (followUp.isPresent()) {
            Issued token = followUp.get();
            board.request.send(
                    () -> token.reply().followUp(publisher.draw(game)),
                    post -> posted(
                            post,
                            game.revision(),
                            token,
                            token.reply().interaction().getIdLong() == game.id()),
                    failure -> {
                        services.tokens().drop(token);
                        channelFailed(failure);
                    });
        } else if (board.targets.hasToken() && !needsPosting()) {
            board.request.send(
                    () -> board.targets.editByToken(publisher.draw(game)),
                    done -> board.painted(game.revision()),
                    board.targets::tokenFailed);
        } else if (game.place().can(Ability.POST)) {
            queueAt(memberIsWaiting ? Priority.MEMBER : Priority.BOARD);
        }
    }

    /** Whether {@link #repaint} has any way to the board. */
    boolean hasAWay() {
        return board.place().can(Ability.POST) || (board.targets.hasToken() && !needsPosting()) || mayFollowUp();
    }

    boolean mayFollowUp() {
        return followUp().isPresent();
    }

    private Optional<Issued> followUp() {
        return board.place().can(Ability.POST)
                ? Optional.empty()
                : services.tokens().toPost(board.place().channel());
    }

    private boolean needsPosting() {
        return board.message() == 0 || board.move.isWanted();
    }

    /**
     * Takes a message that was posted with an interaction's token as the game's board. Discord may have made the post
     * private, as under slow mode, and then it cannot be the board. If the game has no board yet, the member is told
     * why, and a game that they have just started ends.
     *
     * @param asked whether its member asked for the board, and so may keep it
     */
    private void posted(Message post, int revision, Issued token, boolean asked) {
        InteractionReply reply = token.reply();
        if (!post.isEphemeral()) {
            board.replaceBoard(post.getIdLong(), revision);
            board.targets.keepToken(reply, post.getId(), token.at());
            return;
        }
        services.tokens().drop(token);
        board.move.cancel();
        Token own = Token.issued(reply.interaction().getToken(), post.getId(), token.at());
        if (board.message() == 0) {
            reply.track(services.requests().edit(own, services.whyPrivate().apply(reply.language())));
        } else if (!asked) {
            reply.track(services.requests().delete(own));
        }
        if (asked && board.message() == 0) {
            board.abandon();
            publisher.gameIsUnseen(board.game().id());
        }
    }

    void queueAt(Priority priority) {
        if (queued.add(priority)) {
            services.budget().whenFree(priority, () -> {
                synchronized (board) {
                    return useBudget(priority);
                }
            });
        }
    }

    /** Makes the request that is needed by now, if any is. */
    private boolean useBudget(Priority priority) {
        queued.remove(priority);
        BoardState state = board.state();
        StoredGame<?> game = board.game();
        // A turn restarts when it is first shown. A retry restarts none, or a failing board's game would never end.
        if (state == BoardState.STALE
                && !board.backoff.isFailing()
                && board.isWaitUnseen()
                && services.deadlines().isTurnUnderWay(game)) {
            board.request.send(() -> services.deadlines().restartTurn(game), this::takeAndRepaint, this::channelFailed);
        } else if (state == BoardState.STALE) {
            repaintByChannel();
        } else if (state == BoardState.REMINDER_DUE) {
            remind();
        }
        return state == BoardState.STALE || state == BoardState.REMINDER_DUE;
    }

    private void takeAndRepaint(StoredGame<?> restarted) {
        board.take(restarted);
        repaintByChannel();
    }

    private void repaintByChannel() {
        StoredGame<?> game = board.game();
        if (needsPosting()) {
            int revision = revisionOfPost();
            board.request.send(
                    () -> board.targets.postBoard(publisher.draw(game), board.message()),
                    id -> board.replaceBoard(id, revision),
                    this::channelFailed);
        } else {
            board.request.send(
                    () -> board.targets.editInChannel(board.message(), publisher.draw(game)),
                    done -> board.painted(game.revision()),
                    this::editFailed);
        }
    }

    /**
     * The revision that a new post will show, or 0 for unknown. Discord may answer a retry with the first try's
     * message, which shows an older state.
     */
    private int revisionOfPost() {
        return board.backoff.isFailing() ? 0 : board.game().revision();
    }

    private void remind() {
        StoredGame<?> game = board.game();
        int turn = Reminders.turnDue(game);
        String link = BoardPublisher.link(game.place(), board.message());
        board.request.send(
                () -> board.targets.postReminder(Reminders.draw(game, link, publisher.languageOf(game)), turn),
                id -> board.note(board.shown().withReminder(id, turn)),
                failure -> {
                    // The reminder is not retried. Repainting the board shows whether the whole channel is barred.
                    board.note(board.shown().withReminder(0, turn).withBoard(board.message(), 0));
                    channelFailed(failure);
                });
    }

    private void editFailed(Throwable failure) {
        if (RestErrors.editQuotaWait(failure).filter(board.backoff::waitOut).isPresent()) {
            LOG.debug(
                    "Game {} waits for the quota on editing old messages",
                    board.game().id());
        } else if (RestErrors.needsNewMessage(failure)) {
            board.move.after(Duration.ZERO);
        } else {
            channelFailed(failure);
        }
    }

    private void channelFailed(Throwable failure) {
        StoredGame<?> game = board.game();
        if (RestErrors.isChannelGone(failure)) {
            publisher.placeIsGone(game.place());
        }
        // The bot may not post here, so stop trying to move the board down. An edit may still work.
        if (RestErrors.isForbidden(failure)) {
            board.move.cancel();
        }
        long pause = board.backoff.failed().toSeconds();
        LOG.warn("Could not update game {}; next try in {} s: {}", game.id(), pause, Failures.describe(failure));
        if (game.state().isOver() && board.backoff.hasFailedForLong()) {
            board.abandon();
        }
        if (board.isAbandoned() && RestErrors.isForbidden(failure)) {
            // Otherwise every start would try again, and Discord bans an address that is refused too often.
            board.painted(game.revision());
        }
    }
}
