package parlour.discord;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.interactions.callbacks.IModalCallback;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalInteraction;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.jspecify.annotations.Nullable;
import parlour.game.Refusal;
import parlour.settings.ServerSettings;
import parlour.settings.Settings;
import parlour.text.Language;

/**
 * The one voice that answers an interaction. Answers go out in the order given, and no method waits for Discord.
 *
 * <p>Discord wants an acknowledgement within 3 seconds, so this defers if nothing was said in time. A
 * deferral fixes who sees the answer. Buttons therefore defer as updates and commands defer in private, which leaves
 * every later refusal private; a late public answer is a second message.
 */
public final class Responder {
    private static final Duration DEFER_AFTER = Duration.ofMillis(1500);
    private static final Duration DEFER_EARLY = Duration.ofMillis(600);

    private static final ScheduledExecutorService TIMER = Workers.timer("defer");

    private final long arrival = System.nanoTime();
    private final IReplyCallback interaction;
    private final Context context;
    private final Language language;
    private final List<Future<?>> deferrals = new ArrayList<>();

    private @Nullable CompletableFuture<?> last;
    private boolean acknowledged;
    private boolean showsPlaceholder;

    /** What all responders share. */
    record Context(Pending pending, Languages languages, Settings settings, Meter meter) {}

    Responder(IReplyCallback interaction, Context context) {
        this.interaction = interaction;
        this.context = context;
        this.language = context.languages().note(interaction);
        Wire.release(interaction);
    }

    public IReplyCallback interaction() {
        return interaction;
    }

    public long member() {
        return interaction.getUser().getIdLong();
    }

    /** The member's own, for what they alone see. */
    public Language language() {
        return language;
    }

    /** For what the whole channel sees. */
    public Language serverLanguage() {
        return Access.guildOf(this).fold(context.languages()::ofServer, none -> language);
    }

    public ServerSettings settings() {
        return Access.guildOf(this).fold(context.settings()::of, none -> ServerSettings.USUAL);
    }

    /** Whether the member may manage messages here, and so may end anyone's game. */
    public boolean isModerator() {
        Member member = interaction.getMember();
        return member != null && member.hasPermission(interaction.getGuildChannel(), Permission.MESSAGE_MANAGE);
    }

    /** The message whose button led here. */
    public Optional<Message> source() {
        if (interaction instanceof ComponentInteraction press) {
            return Optional.of(press.getMessage());
        }
        return interaction instanceof ModalInteraction form ? Optional.ofNullable(form.getMessage()) : Optional.empty();
    }

    /** Tells the member alone a sentence from the bundle. */
    public void tell(String key, Object... arguments) {
        privately(Messages.text(language().say(key, arguments)));
    }

    public void refuse(Refusal refusal) {
        privately(Messages.text(Markup.refusal(refusal, language())));
    }

    public synchronized void privately(MessageCreateData message) {
        RestAction<?> request;
        if (firstAnswer()) {
            request = interaction.reply(message).setEphemeral(true);
        } else if (showsPlaceholder) {
            showsPlaceholder = false;
            request = hook().editOriginal(Messages.asEdit(message));
        } else {
            request = hook().sendMessage(message).setEphemeral(true);
        }
        context.pending().track("answer a member", inTurn(request::submit));
    }

    public void publicly(MessageCreateData message) {
        context.pending().track("answer a member", postIfFirst(message).orElseGet(() -> followUp(message)));
    }

    /** Replaces the message whose button led here. */
    public synchronized void replaceSource(MessageCreateData message) {
        MessageEditData edit = Messages.asEdit(message);
        RestAction<?> request =
                firstAnswer() ? ((IMessageEditCallback) interaction).editMessage(edit) : hook().editOriginal(edit);
        context.pending().track("answer a member", inTurn(request::submit));
    }

    /** Whether the button that led here is on a private message, and so not on a board. */
    public boolean cameFromPrivate() {
        return source().filter(Message::isEphemeral).isPresent();
    }

    /** Answers in private: in place of the private message that led here, if one did. */
    public void inPlace(MessageCreateData message) {
        if (cameFromPrivate()) {
            replaceSource(message);
        } else {
            privately(message);
        }
    }

    /** A modal can only be the first answer, so when it is too late for that the member is asked to press again. */
    public synchronized void open(Modal modal) {
        if (interaction instanceof IModalCallback callback && firstAnswer()) {
            context.pending().track("open a modal", inTurn(callback.replyModal(modal)::submit));
        } else {
            tell("bot.busy");
        }
    }

    /** Answers in public and gives the message's id, if this is the first answer. If not, fills any placeholder. */
    synchronized Optional<CompletableFuture<Long>> postIfFirst(MessageCreateData message) {
        if (firstAnswer()) {
            return Optional.of(inTurn(() -> interaction
                    .reply(message)
                    .submit()
                    .thenApply(hook -> requireNonNull(hook.getCallbackResponse().getMessage()))
                    .exceptionallyCompose(this::findReply)
                    .thenApply(Message::getIdLong)));
        }
        if (showsPlaceholder) {
            tell("bot.done");
        }
        return Optional.empty();
    }

    synchronized CompletableFuture<Long> followUp(MessageCreateData message) {
        return inTurn(() -> hook().sendMessage(message).submit().thenApply(Message::getIdLong));
    }

    /** After a broken connection JDA sends a reply again, so one that worked can end in an error. */
    private CompletableFuture<Message> findReply(Throwable failure) {
        return Failures.code(failure) == Failures.UNKNOWN_INTERACTION
                ? CompletableFuture.failedFuture(failure)
                : hook().retrieveOriginal().submit();
    }

    /** Replaces the board whose button led here. */
    synchronized CompletableFuture<?> update(Container board) {
        Wire wire = new Wire(interaction.getJDA());
        boolean first = firstAnswer();
        return inTurn(() -> first ? wire.answerWith(interaction, board) : wire.editSource(interaction, board));
    }

    /** Says "busy" from the calling thread, as the only answer. If that fails, the member sees an error instead. */
    void excuse() {
        var unused = Wire.tellAtOnce(interaction, language.say("bot.busy")).thenApply(this::noteAcknowledged);
    }

    /** Acknowledges the interaction without saying anything, unless that has been done. */
    synchronized void defer() {
        if (firstAnswer()) {
            showsPlaceholder = source().isEmpty();
            RestAction<?> request =
                    showsPlaceholder ? interaction.deferReply(true) : ((IMessageEditCallback) interaction).deferEdit();
            context.pending().track("defer an answer", inTurn(request::submit));
        }
    }

    /** Starts the clock on the answer. */
    void expectAnswer() {
        deferAfter(DEFER_AFTER);
    }

    /** The answer waits behind another request. If that one is slow, a deferral will be too, and must leave early. */
    void expectDelay() {
        deferAfter(DEFER_EARLY);
    }

    private synchronized void deferAfter(Duration silence) {
        if (!acknowledged) {
            deferrals.add(TIMER.schedule(this::defer, silence.toMillis(), TimeUnit.MILLISECONDS));
        }
    }

    private boolean firstAnswer() {
        boolean first = !acknowledged;
        acknowledged = true;
        deferrals.forEach(deferral -> deferral.cancel(false));
        return first;
    }

    /** JDA's own hook refuses all work after a callback that seemed to fail, even one that Discord took. */
    private InteractionHook hook() {
        return InteractionHook.from(interaction.getJDA(), interaction.getToken());
    }

    private <T> CompletableFuture<T> inTurn(Supplier<CompletableFuture<T>> request) {
        CompletableFuture<T> sent = last == null
                ? CompletableFuture.completedFuture(true)
                        .thenCompose(now -> request.get())
                        .thenApply(this::noteAcknowledged)
                : last.handle((result, failure) -> true).thenCompose(ready -> request.get());
        last = sent;
        return sent;
    }

    private <T> T noteAcknowledged(T answer) {
        context.meter().acknowledged(Duration.ofNanos(System.nanoTime() - arrival));
        return answer;
    }
}
