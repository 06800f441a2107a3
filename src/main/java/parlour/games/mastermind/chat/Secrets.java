package parlour.games.mastermind.chat;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.DiscordRuntime;
import parlour.discord.actions.GameActions;
import parlour.discord.message.ComponentId;
import parlour.discord.message.Markup;
import parlour.discord.message.Messages;
import parlour.discord.routing.Feature;
import parlour.discord.routing.Responder;
import parlour.discord.routing.Routes;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.discord.ui.Frame;
import parlour.engine.Place;
import parlour.engine.StoredGame;
import parlour.games.mastermind.rules.Mastermind;
import parlour.games.mastermind.rules.MastermindRules;
import parlour.games.mastermind.rules.Shape;
import parlour.rules.Decision;
import parlour.text.Language;
import parlour.text.Plain;

/** Gets the secret from a code maker, by direct message or by modal. */
record Secrets(GameActions<Mastermind> actions, DiscordRuntime runtime) implements Feature {
    private static final int MOST_CHOICES = 10;

    @Override
    public void addTo(Routes routes) {
        routes.button(
                MastermindRules.KIND,
                Action.SET_CODE,
                (id, responder) -> actions.openForm(
                        id,
                        responder,
                        Mastermind::maySetCode,
                        (sheet, frame) -> CodeForm.of(Action.SET_CODE, sheet, frame)));
        routes.form(
                MastermindRules.KIND,
                Action.SET_CODE,
                (form, responder) -> actions.find(form.id())
                        .then(game -> set(game, responder.member(), form.text(CodeForm.FIELD), responder.language()))
                        .ifAccepted(confirmation -> responder.privately(Messages.text(confirmation))));
        routes.directMessages(this::read);
        routes.button(MastermindRules.KIND, Action.WHICH_GAME, this::choose);
    }

    /** Asks the member who has just started this round for its code. */
    void ask(StoredGame<Mastermind> game, Responder maker) {
        Language language = maker.language();
        Shape shape = game.state().setup().shape();
        String request = language.say(
                "mastermind.dm.request",
                Markup.channel(game.place().channel()),
                Rows.shape(shape, language),
                shape.example().letters());
        String button = maker.serverLanguage().say("mastermind.button.set-code");
        runtime.sendDm(
                maker.interaction().getUser(),
                Messages.text(request),
                () -> maker.tell("mastermind.dm.closed", button));
    }

    private Optional<MessageCreateData> read(Message message) {
        long member = message.getAuthor().getIdLong();
        List<StoredGame<Mastermind>> awaited = actions.runningWith(member).stream()
                .filter(game ->
                        game.state().maySetCode(game.seatFor(member)).whyNot().isEmpty())
                .limit(MOST_CHOICES)
                .toList();
        return awaited.stream().findFirst().map(game -> {
            Language language = runtime.languages()
                    .ofMember(member)
                    .orElseGet(() -> runtime.languages().ofServer(game.place().guild()));
            return awaited.size() > 1
                    ? askWhich(awaited, message, language)
                    : Messages.text(setFrom(message, game, language));
        });
    }

    /** The buttons name the member's message, so that the code itself is in no id and survives a restart. */
    private static MessageCreateData askWhich(List<StoredGame<Mastermind>> games, Message message, Language language) {
        Card card = new Card().text(language.say("mastermind.dm.which"));
        for (StoredGame<Mastermind> game : games) {
            Frame frame = new Frame(game, language);
            String label = Plain.shorten(nameOf(game.place(), message.getJDA(), language), Button.LABEL_MAX_LENGTH);
            card.text(
                            isKnown(game.place(), message.getJDA())
                                    ? ""
                                    : Markup.channel(game.place().channel()))
                    .buttons(Button.secondary(frame.id(Action.WHICH_GAME, message.getIdLong()), label));
        }
        return card.message(Accent.WAITING);
    }

    /** An archived thread is not, nor is a channel that another process serves. The member's client can name those. */
    private static boolean isKnown(Place place, JDA shard) {
        return requireNonNull(shard.getShardManager()).getGuildChannelById(place.channel()) != null;
    }

    private static String nameOf(Place place, JDA shard, Language language) {
        GuildChannel channel = requireNonNull(shard.getShardManager()).getGuildChannelById(place.channel());
        return channel == null
                ? language.say("mastermind.dm.this-one")
                : Plain.line(
                        "#" + channel.getName() + " · " + channel.getGuild().getName());
    }

    private Decision<?> choose(ComponentId id, Responder responder) {
        return actions.find(id)
                .then(game -> Decision.require(fetch(id.detail(), responder), "mastermind.dm.lost")
                        .ifAccepted(message -> responder.replaceSource(new Card()
                                .text(setFrom(message, game, responder.language()))
                                .message(Accent.CLOSED))));
    }

    private static Optional<Message> fetch(long message, Responder responder) {
        return responder
                .request(responder.interaction().getMessageChannel().retrieveMessageById(message))
                .handle((found, failure) -> Optional.ofNullable(found))
                .join();
    }

    private String setFrom(Message message, StoredGame<Mastermind> game, Language language) {
        return set(game, message.getAuthor().getIdLong(), message.getContentRaw(), language)
                .fold(confirmation -> confirmation, refusal -> Markup.refusal(refusal, language));
    }

    /** Gives the confirmation, which is for the maker's eyes only. */
    Decision<String> set(StoredGame<Mastermind> game, long member, String typed, Language language) {
        return actions.play(game, member, (round, by) -> round.setCode(by, typed))
                .map(stored -> language.say(
                        "mastermind.code-set", Rows.pegs(stored.state().secret().orElseThrow()), actions.link(stored)));
    }
}
