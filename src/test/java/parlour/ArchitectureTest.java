package parlour;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.discord.Chat;
import parlour.discord.Desk;
import parlour.discord.Responder;
import parlour.discord.Routes;
import parlour.game.Rules;
import parlour.table.GameContract;

/** Holds the floor plan of {@code docs/architecture.md}. */
@Tag("slow")
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("parlour");

    private static final List<Set<String>> FLOORS = List.of(
            Set.of("game", "text", "picture"),
            Set.of("store"),
            Set.of("table", "settings"),
            Set.of("discord", "terminal"),
            Set.of("mastermind", "supersix", "ladder", "night", "privacy", "help", "welcome", "monitor"),
            Set.of("daily"),
            Set.of("admin", "standings"),
            Set.of("moderation"),
            Set.of("sandbox"),
            Set.of("app"));

    private static final String MACHINERY = "parlour.discord.internal.";
    private static final List<String> LAYERS = List.of("work", "rest", "gateway", "dispatch", "board");

    private static Stream<Dependency> uses() {
        return CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream());
    }

    private static int layer(JavaClass type) {
        return LAYERS.indexOf(type.getPackageName().replace(MACHINERY, ""));
    }

    private static String top(String name) {
        return name.split("\\.", -1)[1];
    }

    private static int floor(String top) {
        return IntStream.range(0, FLOORS.size())
                .filter(at -> FLOORS.get(at).contains(top))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aPackageUsesOnlyTheFloorsBelowIt() {
        assertThat(uses())
                .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("parlour."))
                .isNotEmpty()
                .allMatch(use -> {
                    String from = top(use.getOriginClass().getPackageName());
                    String to = top(use.getTargetClass().getPackageName());
                    return from.equals(to) || (floor(from) > floor(to) && !from.equals("sandbox"));
                });
    }

    @Test
    void onlyChatCodeKnowsJda() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "parlour.discord..",
                        "..chat",
                        "parlour.help",
                        "parlour.welcome..",
                        "parlour.daily..",
                        "parlour.moderation..",
                        "parlour.admin",
                        "parlour.standings",
                        "parlour.privacy")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("net.dv8tion..")
                .check(CLASSES);
    }

    @Test
    void rulesKnowNothingOfSqlClocksOrRandomSources() {
        noClasses()
                .that()
                .resideInAnyPackage("parlour.game", "..rules")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("parlour.store", "parlour.table", "parlour.discord..", "java.sql..", "org.jdbi..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class, Random.class, SecureRandom.class)
                .orShould()
                .callMethod(Instant.class, "now")
                .check(CLASSES);
    }

    @Test
    void everyGameIsHeldToTheContract() {
        assertThat(CLASSES.get(Rules.class).getSubclasses())
                .isNotEmpty()
                .allSatisfy(rules ->
                        assertThat(GameContract.class).isAssignableFrom(Class.forName(rules.getName() + "Test")));
    }

    @Test
    void aLayerOfTheMachineryUsesOnlyThoseBeforeIt() {
        assertThat(CLASSES)
                .filteredOn(type -> type.getPackageName().startsWith(MACHINERY))
                .allMatch(type -> layer(type) >= 0);
        assertThat(uses())
                .filteredOn(use -> layer(use.getOriginClass()) >= 0)
                .isNotEmpty()
                .allMatch(use -> layer(use.getTargetClass()) <= layer(use.getOriginClass()));
    }

    @Test
    void onlyTheKitUsesTheMachineryAndTheMachineryDoesNotCallBack() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlour.discord..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(MACHINERY + ".")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage(MACHINERY + ".")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Chat.class, Desk.class, Routes.class, Responder.class)
                .check(CLASSES);
    }

    @Test
    void twoClassesTouchJdasInternals() {
        assertThat(uses().filter(use -> use.getTargetClass().getPackageName().startsWith("net.dv8tion.jda.internal"))
                        .map(use -> use.getOriginClass().getSimpleName()))
                .containsOnly("MessageRequests", "ShardTracker");
    }

    /** By their text, since an unused import leaves nothing in a class file. */
    @Test
    void onlyTheWiringNamesAGame() throws IOException {
        Path source = Path.of("src/main/java/parlour");
        try (Stream<Path> files = Files.walk(source)) {
            assertThat(files.filter(Files::isRegularFile)
                            .filter(file -> !source.relativize(file)
                                    .getName(0)
                                    .toString()
                                    .matches("mastermind|supersix|ladder")))
                    .filteredOn(file -> contentOf(file.toFile(), UTF_8)
                            .matches("(?s).*parlour\\.(mastermind|supersix|ladder)\\..*"))
                    .isNotEmpty()
                    .allMatch(file -> file.startsWith(source.resolve("app")));
        }
    }
}
