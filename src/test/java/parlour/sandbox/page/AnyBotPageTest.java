package parlour.sandbox.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.SessionControllerAdapter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import parlour.harness.Browser;
import parlour.sandbox.StandIn;

/** The page knows no game, so it has to work for a bot that is not Parlour, with components that Parlour lacks. */
@Tag("process")
class AnyBotPageTest {
    @Test
    void aSelectAndAPictureWork(@TempDir Path folder) throws Exception {
        try (Browser browser = new Browser(folder);
                StandIn discord = new StandIn(Clock.systemUTC(), 1);
                Page page = new Page(discord, 0)) {
            JDA bot = connect(discord);
            try {
                bot.awaitReady()
                        .updateCommands()
                        .addCommands(Commands.slash("menu", "Pick a fruit"))
                        .complete();
                browser.open(page.open());
                browser.send("/menu");
                Browser.retry(() -> assertThat(browser.find("img[alt='A dot']").getDomProperty("naturalWidth"))
                        .isEqualTo("3"));
                browser.find("#posts select").sendKeys(Keys.ARROW_DOWN);
                browser.sees("You chose pear");
            } finally {
                bot.shutdownNow();
            }
        }
    }

    private static JDA connect(StandIn discord) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        javax.imageio.ImageIO.write(
                new java.awt.image.BufferedImage(3, 3, java.awt.image.BufferedImage.TYPE_INT_RGB), "png", png);
        MediaGalleryItem picture = MediaGalleryItem.fromFile(FileUpload.fromData(png.toByteArray(), "dot.png"));
        return JDABuilder.createLight(discord.token(), List.of())
                .setRestConfig(new RestConfig().setBaseUrl(discord.api().toString()))
                .setSessionController(new SessionControllerAdapter() {
                    @Override
                    public String getGateway() {
                        return discord.gateway().url();
                    }
                })
                .addEventListeners(new ListenerAdapter() {
                    @Override
                    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
                        event.replyComponents(
                                        MediaGallery.of(picture.withDescription("A dot")),
                                        ActionRow.of(StringSelectMenu.create("fruit")
                                                .addOption("Pear", "pear")
                                                .build()))
                                .useComponentsV2()
                                .queue();
                    }

                    @Override
                    public void onStringSelectInteraction(StringSelectInteractionEvent event) {
                        event.reply("You chose " + event.getValues().get(0)).queue();
                    }
                })
                .build();
    }
}
