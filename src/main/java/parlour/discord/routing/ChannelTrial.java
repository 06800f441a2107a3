package parlour.discord.routing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import parlour.discord.message.Markup;
import parlour.discord.rest.MessageRequests;
import parlour.discord.rest.RequestBudget;
import parlour.discord.rest.RestErrors;
import parlour.discord.ui.Accent;
import parlour.discord.ui.Card;
import parlour.text.Language;

/** One run of {@code Test this channel}. It asks Discord itself, whatever the permissions seem to be. */
record ChannelTrial(Responder responder, List<String> report, AtomicBoolean failed) {
    ChannelTrial(Responder responder) {
        this(responder, new CopyOnWriteArrayList<>(), new AtomicBoolean());
    }

    /** Returns at once. */
    void run() {
        MessageRequests requests =
                new MessageRequests(responder.reply().context().text());
        requests.sendThrough(responder.interaction().getJDA());
        long channel = responder.interaction().getChannelIdLong();
        String nonce = responder.interaction().getId();
        String text = responder.serverLanguage().say("settings.test.message");
        MessageCreateData plain = new Card().text(text).message(Accent.WAITING);
        MessageCreateData edited = new Card().text(text).message(Accent.RUNNING);
        MessageCreateData withFile = new Card()
                .text(text)
                .add(FileDisplay.fromFile(FileUpload.fromData(text.getBytes(UTF_8), "test.txt")))
                .message(Accent.RUNNING);
        CompletableFuture<?> steps = step("settings.test.post", () -> requests.post(channel, plain, nonce))
                .thenCompose(id -> step("settings.test.edit", () -> requests.edit(channel, id, edited))
                        .handle((done, failure) -> true)
                        .thenCompose(next -> step("settings.test.attach", () -> requests.edit(channel, id, withFile)))
                        .handle((done, failure) -> true)
                        .thenCompose(next -> step("settings.test.delete", () -> requests.delete(channel, id))));
        responder.reply().track(steps.handle((done, failure) -> true).thenRun(this::tell));
    }

    /** Only a failed post stops the later steps. */
    private <T> CompletableFuture<T> step(String key, Supplier<CompletableFuture<T>> request) {
        Language language = responder.language();
        return responder
                .reply()
                .context()
                .budget()
                .submit(RequestBudget.Priority.MEMBER, request)
                .whenComplete((answer, failure) -> {
                    failed.compareAndSet(false, failure != null);
                    report.add(
                            failure == null
                                    ? language.say("settings.test.worked", language.say(key))
                                    : language.say(
                                            "settings.test.failed",
                                            language.say(key),
                                            RestErrors.refusal(failure)
                                                    .or(() -> RestErrors.serverError(failure))
                                                    .map(Markup::escape)
                                                    .orElseGet(() -> language.say("settings.test.no-answer"))));
                });
    }

    private void tell() {
        responder.privately(new Card()
                .section(responder.language().say("settings.test.title"))
                .section(report.stream())
                .message(failed.get() ? Accent.WAITING : Accent.RUNNING));
    }
}
