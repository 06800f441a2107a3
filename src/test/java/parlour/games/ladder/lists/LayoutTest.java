package parlour.games.ladder.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.ladder.dictionary.Spelling;
import parlour.games.ladder.lists.Reading.Doubt;
import parlour.text.Language;

/** In these lists, a tilde is a line break. */
class LayoutTest {
    private static WordList read(String text) {
        return WordList.read(text.replace('~', '\n').getBytes(UTF_8), Spelling.ANY_CASE)
                .orThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "late-flags.dic, pato, rata, pato gato gata rata",
        "turkish.txt, kir, sor, kir kır sır sor",
        "definitions.txt, cold, worm, cold cord cork work worm",
        "empty-count.csv, cord, ward, ''",
        "second-column.csv, cord, ward, ''",
        "title-row.csv, cord, ward, ''",
        "uneven-lines.txt, cold, warm, cold cord card ward warm"
    })
    void aListShapedLikeAPublishedOneGivesTheRightLadder(String name, String from, String to, String ladder)
            throws IOException {
        try (InputStream file = LayoutTest.class.getResourceAsStream("/parlour/ladder/lists/" + name)) {
            WordList list =
                    WordList.read(file.readAllBytes(), Spelling.ANY_CASE).orThrow();

            assertThat(list.lexicon()
                            .shortest(from, to)
                            .ifAny()
                            .map(it -> String.join(" ", it.ladder().words()))
                            .orElse(""))
                    .isEqualTo(ladder);
            assertThat(list.reading().doubts()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cold/AB~cord~ward/S",
                "4~cold/AB~New York/M~cord po:noun~\tby A. Writer~ward",
                "COLD not hot~CORD a rope, thin~WARD a room, in a hospital",
                "Club words, with meanings~COLD\tnot hot~CORD\ta thin rope~WARD\ta room",
                "cold: not hot~cord: a thin rope~ward: a room",
                "My glossary~cold - not hot~cord - a thin rope that is~  made of strands~ward",
                "1. cold (adjective)~2. cord (noun)~3. ward (noun)",
                "- **cold** – not hot~- **cord** – a rope~- **ward** – a room",
                "COLD  K OW1 L D~CORD  K AO1 R D~WARD  W AO1 R D",
                "Word Meaning~cold not hot~cord a thin rope~ward a room",
                "cold,\"not hot, chilly\"~cord,a thin rope~ward,a room",
                "word,meaning~cold,\"not~hot\"~cord,a rope~ward,a room",
                "cold,adjective~cord,noun~ward,noun",
                "cold adjective~cord noun~ward noun",
                "1 900 cold adjective~2 80 cord noun~3 7 ward noun",
                "word,type~cold,verb~cord,noun~ward,name",
                "rank;type;lemma~1;adjective;cold~2;noun;cord~3;verb;ward",
                "| Word | Meaning |~|---|---|~| cold | icy |~| cord | rope |~| ward | room |",
                "Top 3 words,~Details,Values~word,count~cold,n/a~cord,~ward,12~Total,12",
                "Meine Liste~Wort;Anzahl~cold;~cord;4~ward;1 204",
                "Club list~word count~cold~cord 4~ward 12",
                "cold,~cord,4~ward,12",
                "cold,NaN~cord,4~ward,12",
                "cold~cord 4~ward 12",
                "1,204,000 cold~2,400 cord~7 ward",
                "cold,3~ice cream,5~cord 4~ward,1",
                "\"word\",\"count\"~\"1\",\"cold\",3~\"2\",\"cord\",2~\"3\",\"ward\",1",
                "```csv~word,count~cold,3~cord,2~ward,1~```",
                "Club list~~Word~cold~cord~ward",
                "Club list~Made in May~cold~cord~ward",
                "my own list~[~\"cold\",~\"cord\",~\"ward\"~]",
                "Word~- Cold~- Cord~- Ward",
                "Club list~cold~cord~ward"
            })
    void onlyTheWordsAreTaken(String text) {
        assertThat(read(text).words()).containsExactly("cold", "cord", "ward");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cat horse dog~mouse ant~bee cow",
                "cat,horse,dog~mouse,ant,bee~cow",
                "cat\thorse\tdog~mouse\tant\tbee~cow",
                "cat   horse  dog~mouse ant    bee~cow",
                "cat - horse - dog~mouse - ant - bee~cow",
                "1. cat horse dog~2. mouse ant bee~3. cow",
                "cat,1,horse,2~dog,3,mouse,4~ant,5,bee,6~cow,7",
                "Pets: cat, horse, dog~Pests: mouse, ant~Farm: bee, cow",
                "Cat horse~dog mouse~ant bee~cow"
            })
    void severalWordsOnALineAreAllTaken(String text) {
        assertThat(read(text).words()).containsExactly("cat", "horse", "dog", "mouse", "ant", "bee", "cow");
    }

    @Test
    void flagsAreFoundOnAnyLine() {
        String plain = "cold~".repeat(5_000);

        assertThat(read("9~" + plain + "cord/S~" + plain).words()).containsExactly("cold", "cord");
        assertThat(read("cold~km/h~cord").words()).containsExactly("cold", "cord");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            word~cord~ward~warm                       | maybe-header     | #word~cord~ward~warm
            Word list~cord~ward~warm                  | maybe-no-header  | cord~ward~warm~Word list
            cord a thin rope~ward a word for a room   | maybe-first-word | cord #a thin rope~ward #a word for a room
            cord: word ward~cold: not hot~ward: a room | maybe-all-words | cord~word~ward~cold~not~hot~room
            """)
    void aSecondReadingIsToldOnlyIfItChangesTheAnswerAndTheCureWorks(String text, String doubt, String cured) {
        WordList list = read(text);

        assertThat(list.doubtsAbout(words -> words.shortest("cord", "ward")))
                .extracting(Doubt::key)
                .containsExactly("ladder.list." + doubt);
        assertThat(list.doubtsAbout(words -> words.shortest("card", "ward"))).isEmpty();
        assertThat(read(cured).reading().doubts()).isEmpty();
        assertThat(read(cured).lexicon().shortest("cord", "ward"))
                .isNotEqualTo(list.lexicon().shortest("cord", "ward"));
    }

    @Test
    void aLongListIsNotReadTwiceButItsDoubtIsTold() {
        assertThat(read("word~" + "cord~".repeat(200_000)).doubtsAbout(words -> "the same"))
                .hasSize(1);
    }

    @Test
    void theDescriptionQuotesEachDroppedLineShortened() {
        WordList list = read("A".repeat(99) + "~count,word~3,cold~2,<b>cord</b>");

        assertThat(list.reading().describe(list.skipped(), List.of(), Language.ENGLISH, text -> text))
                .singleElement()
                .asString()
                .contains("column 2", "“" + "A".repeat(49) + "…”, “count,word”", "not a word is “<b>cord</b>”");
    }
}
