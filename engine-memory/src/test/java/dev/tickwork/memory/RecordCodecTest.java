package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecordCodecTest {
    enum Suit {
        CLUBS,
        @RenamedFrom("CUPS")
        HEARTS
    }

    record Say(String text) {}

    record Card(Suit suit, byte rank) {
        Card {
            if (rank < 0) throw new AssertionError("no such rank");
        }
    }

    record Every(
            boolean flag,
            short small,
            char letter,
            int count,
            long big,
            float single,
            double wide,
            String text,
            Card card,
            List<List<Card>> hands,
            Set<String> tags,
            Map<Suit, Integer> scores) {}

    record Tree(List<Tree> children) {}

    private static Every random(Random random) {
        List<List<Card>> hands = new ArrayList<>();
        Set<String> tags = new HashSet<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            hands.add(List.of(card(random), card(random)));
            tags.add(text(random));
        }
        return new Every(
                random.nextBoolean(),
                (short) random.nextInt(),
                (char) random.nextInt(),
                random.nextInt() >> random.nextInt(32),
                random.nextLong() >> random.nextInt(64),
                random.nextBoolean() ? -0f : (float) random.nextGaussian(),
                random.nextGaussian() * 1e300,
                text(random),
                card(random),
                hands,
                tags,
                random.nextBoolean() ? Map.of() : Map.of(Suit.HEARTS, random.nextInt(), Suit.CLUBS, 0));
    }

    private static Card card(Random random) {
        return new Card(Suit.values()[random.nextInt(2)], (byte) random.nextInt(128));
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        int[] letters = {0, 'a', 'é', 'に', 0x1F600, 0xFFFD};
        for (int i = random.nextInt(6); i > 0; i--) text.appendCodePoint(letters[random.nextInt(letters.length)]);
        return text.toString();
    }

    private static List<RecordCodec<Every>> bothForms() {
        return List.of(RecordCodec.compact(Every.class), RecordCodec.lasting(random(new Random(0))));
    }

    @Test
    void randomRecordsComeBackEqual() {
        Random random = new Random(1);
        for (RecordCodec<Every> codec : bothForms()) {
            for (int i = 0; i < 300; i++) {
                Every value = random(random);
                assertThat(codec.fromBytes(codec.toBytes(value))).isEqualTo(value);
            }
        }
    }

    @Test
    void damagedBytesGiveARefusalOrARecordThatCanBeWrittenAgain() {
        Random random = new Random(2);
        int refused = 0;
        for (RecordCodec<Every> codec : bothForms()) {
            for (int i = 0; i < 2000; i++) {
                byte[] bytes = codec.toBytes(random(random));
                if (i % 4 == 0) bytes = Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length + 2));
                bytes[random.nextInt(bytes.length)] =
                        (byte) (random.nextBoolean() ? random.nextInt(9) : random.nextInt());
                Every read;
                try {
                    read = codec.fromBytes(bytes);
                } catch (IllegalArgumentException e) {
                    refused++;
                    continue;
                }
                assertThat(codec.fromBytes(codec.toBytes(read))).isEqualTo(read);
            }
        }
        assertThat(refused).isBetween(1000, 3900);
    }

    @Test
    void aMessageTakesFewBytesAndCanBeShownWithoutItsClass() {
        byte[] bytes = RecordCodec.compact(Say.class).toBytes(new Say("hi"));
        assertThat(HexFormat.of().formatHex(bytes)).isEqualTo("060105026869");
        assertThat(RecordCodec.describe(bytes)).isEqualTo("[hi]");
    }

    @Test
    void eachKindOfBadBytesIsRefusedWithItsCause() {
        assertRefused(Say.class, "06010501ff", "not UTF-8");
        assertRefused(Say.class, "06010503eda080", "not UTF-8");
        assertRefused(Say.class, "0601050000", "more after the end");
        assertRefused(Say.class, "06ffffffff07", "ends early");
        assertRefused(Say.class, "0600", "Say: has 0 components in place of 1");
        assertRefused(Say.class, "060101", "Say.text: holds another kind");
        assertRefused(Tree.class, "0601".repeat(2000), "nested more than 16");
        assertRefused(Card.class, "06020501580200", "Suit has no constant X");
        assertRefused(Card.class, "06020504435550530280" + "02", "Card.rank: 128 is not from");
        assertRefused(Card.class, "0602050443555053" + "0201", "Card: its constructor threw java.lang.AssertionError");
        assertRefused(Speed.class, "0601037fc00000", "Speed.value: is NaN");
    }

    record Speed(float value) {}

    private static void assertRefused(Class<? extends Record> type, String hex, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> RecordCodec.compact(type).fromBytes(HexFormat.of().parseHex(hex)))
                .withMessageContaining(cause);
    }

    record Blob(byte[] data) {}

    record Anything(List<Object> things) {}

    record Cards(Set<Card> cards) {}

    @Test
    void whatIsNotAValueIsRefusedByItsPlace() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RecordCodec.compact(Blob.class))
                .withMessageStartingWith("Blob.data: byte[] is not a value");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RecordCodec.compact(Anything.class))
                .withMessageStartingWith("Anything.things: Object is not a value");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RecordCodec.compact(Cards.class))
                .withMessageContaining("must be strings, enums");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RecordCodec.compact(Say.class).toBytes(new Say(null)))
                .withMessage("Say.text: is null");
        List<Tree> itself = new ArrayList<>();
        itself.add(new Tree(itself));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RecordCodec.compact(Tree.class).toBytes(itself.get(0)))
                .withMessageContaining("nested more than 16");
    }

    record Tags(Set<String> tags) {}

    @Test
    void aSetWithNoOrderOfItsOwnComesBackSorted() {
        RecordCodec<Tags> codec = RecordCodec.compact(Tags.class);
        List<String> mixed = List.of("pear", "fig", "apple", "quince", "date");
        assertThat(codec.fromBytes(codec.toBytes(new Tags(new HashSet<>(mixed))))
                        .tags())
                .containsExactly("apple", "date", "fig", "pear", "quince");
        assertThat(codec.fromBytes(codec.toBytes(new Tags(new LinkedHashSet<>(mixed))))
                        .tags())
                .containsExactlyElementsOf(mixed);
    }

    record OldHero(String name) {}

    record Old(int best, String dropped, int volume, OldHero hero, List<OldHero> party) {}

    record Hero(String name, int level) {}

    record New(
            List<Hero> party,
            @RenamedFrom("best") long highScore,
            float volume,
            Hero hero,
            Map<String, Integer> added) {}

    @Test
    void lastingBytesSurviveAddedRemovedRenamedMovedAndWidenedComponents() {
        Old old = new Old(900, "gone", 7, new OldHero("Knight"), List.of(new OldHero("Mage")));
        byte[] bytes = RecordCodec.lasting(old).toBytes(old);
        New fresh = new New(List.of(), 0, 1, new Hero("", 1), new LinkedHashMap<>(Map.of("lives", 3)));
        assertThat(RecordCodec.lasting(fresh).fromBytes(bytes))
                .isEqualTo(new New(List.of(new Hero("Mage", 0)), 900, 7, new Hero("Knight", 1), Map.of("lives", 3)));
    }
}
