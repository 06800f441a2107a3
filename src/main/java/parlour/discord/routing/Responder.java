package parlour.discord.routing;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.message.Languages;
import parlour.discord.message.Markup;
import parlour.discord.message.Messages;
import parlour.discord.message.Visit;
import parlour.discord.rest.InteractionReply;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.engine.Opener;
import parlour.engine.StoredGame;
import parlour.members.MemberNames;
import parlour.rules.Decision;
import parlour.rules.Refusal;
import parlour.settings.ServerSettings;
import parlour.settings.Settings;
import parlour.text.Language;

/**
 * A member's interaction, and the ways to answer it. Answers go out in the order given, and no method waits for
 * Discord. If none comes in time, the interaction is deferred, so a handler may take as long as it needs.
 */
public final class Responder {
    private final InteractionReply reply;
    private final Languages languages;
    private final Settings settings;
    private final MemberNames names;
    private final Question questions;
    private final List<Long> named = new CopyOnWriteArrayList<>();
    private volatile boolean replacedSource;

    public Responder(
            InteractionReply reply, Languages languages, Settings settings, MemberNames names, Question questions) {
        this.questions = questions;
        this.names = names;
        this.reply = reply;
        this.languages = languages;
        this.settings = settings;
    }

    public IReplyCallback interaction() {
        return reply.interaction();
    }

    public long member() {
        return interaction().getUser().getIdLong();
    }

    /** What the member is called here, as markup. */
    public String name() {
        return Markup.name(member(), ownName());
    }

    /** The member's own language, for what they alone see. */
    public Language language() {
        return reply.language();
    }

    /** The server's language, for what the whole channel sees. */
    public Language serverLanguage() {
        return Access.guildOf(this).fold(languages::ofServer, none -> language());
    }

    public ServerSettings settings() {
        return Access.guildOf(this).fold(settings::of, none -> ServerSettings.USUAL);
    }

    /** A frame for drawing the game in the member's own language. */
    public Frame frame(StoredGame<?> game) {
        return new Frame(game, language(), member -> names.of(game.place().guild(), member));
    }

    /**
     * Keeps the name of another member whom this interaction may seat. The name of the member who sent it is kept
     * anyway.
     */
    public void remember(long member, String name) {
        Access.guildOf(this).ifAccepted(guild -> {
            names.note(guild, member, name);
            named.add(member);
        });
    }

    private Optional<String> ownName() {
        return Optional.ofNullable(interaction().getMember())
                .map(Member::getEffectiveName)
                .or(() -> Visit.of(interaction())
                        .map(any -> interaction().getUser().getEffectiveName()));
    }

    /** Whether the member may manage messages here, and so may end anyone's game. */
    public boolean isModerator() {
        return Access.memberHas(this, Permission.MESSAGE_MANAGE);
    }

    /** The member, as one who asks for a new game. */
    public Opener asOpener() {
        return new Opener(member(), isModerator());
    }

    /** The message whose button led here. */
    public Optional<Message> source() {
        return reply.source();
    }

    /** Whether the button that led here is on a private message, and so not on a board. */
    public boolean cameFromPrivate() {
        return source().filter(Message::isEphemeral).isPresent();
    }

    /** Tells the member alone a sentence from the bundle. */
    public void tell(String key, Object... arguments) {
        privately(Messages.text(language().say(key, arguments)));
    }

    public void refuse(Refusal refusal) {
        reply.refuse(refusal);
    }

    public void privately(MessageCreateData message) {
        reply.privately(message);
    }

    /** Answers in public. A member who may not write in the channel gets a refusal instead. */
    public void publicly(MessageCreateData message) {
        publicly(message, id -> CompletableFuture.allOf());
    }

    /** Answers in public, and then gives the message's id to {@code keep}, which must not block. */
    public void publicly(MessageCreateData message, LongFunction<CompletableFuture<?>> keep) {
        Access.toWriteHere(this, "game.read-only")
                .ifAccepted(allowed -> reply.track(reply.postIfFirst(message)
                        .orElseGet(() -> reply.followUp(message))
                        .thenCompose(post -> {
                            reply.context().ownPosts().note(interaction().getChannelIdLong(), post.getIdLong());
                            return keep.apply(post.getIdLong());
                        })))
                .whyNot()
                .ifPresent(this::refuse);
    }

    /** Replaces the message whose button led here. */
    public void replaceSource(MessageCreateData message) {
        replacedSource = true;
        reply.track(reply.replaceSource(message));
    }

    /** Answers in private: in place of the private message that led here, if one did. */
    public void inPlace(MessageCreateData message) {
        if (cameFromPrivate()) {
            replaceSource(message);
        } else {
            privately(message);
        }
    }

    /** Asks in private, with {@code Confirm} and {@code Cancel}. */
    public void confirm(String question, String confirmId) {
        ask(question, Button.danger(confirmId, language().say("game.button.confirm")));
    }

    /** Asks in private, with that answer and {@code Cancel}. */
    public void ask(String question, Button answer) {
        Question.ask(this, question, List.of(answer));
    }

    /** Asks in private what the member meant by a command, and goes on with the choice that they press. */
    public Decision<?> offer(String question, List<Question.Choice> choices) {
        questions.offer(this, question, choices, Question.ANSWER);
        return Decision.accept(choices);
    }

    /** Like {@link #offer}, for choices that download a file or search. */
    public Decision<?> offerSlow(String question, List<Question.Choice> choices) {
        questions.offer(this, question, choices, Question.SLOW_ANSWER);
        return Decision.accept(choices);
    }

    /** Says a last sentence from the bundle in place of the private card that led here. */
    public Decision<?> conclude(String key, Object... arguments) {
        inPlace(new Card().text(language().say(key, arguments)).message(Accent.CLOSED));
        return Decision.accept(key);
    }

    /** Answers a press with nothing. */
    public void acknowledge() {
        reply.defer();
    }

    /** Deletes the private message that this interaction made, or else the one that led here. */
    public void dismiss() {
        reply.dismiss();
    }

    /** Opens a modal. That can only be the first answer, so when it is too late the member is asked to press again. */
    public void open(Modal modal) {
        reply.open(modal);
    }

    /**
     * Makes a request with the bot's own token for this member. JDA's {@code queue} and {@code submit} would jump the
     * queue that keeps the bot within Discord's global rate limit.
     */
    public <T> CompletableFuture<T> request(RestAction<T> request) {
        return reply.context().budget().forMember(request);
    }

    /**
     * Notes the member's name, runs the handler, and then stores the name. Storing comes last because it needs the seat
     * that the handler may give them.
     */
    Decision<?> withNames(Supplier<Decision<?>> handler) {
        ownName().ifPresent(name -> remember(member(), name));
        Decision<?> decision = handler.get();
        named.forEach(member -> reply.track(names.save(Access.guildOf(this).orThrow(), member)));
        return decision;
    }

    /** Whether the answer was a modal, which no other answer can follow. */
    public boolean hasOpenedAForm() {
        return reply.hasOpenedAModal();
    }

    boolean hasReplacedSource() {
        return replacedSource;
    }

    MemberNames names() {
        return names;
    }

    public InteractionReply reply() {
        return reply;
    }
}
