package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Image;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableTest {
    private static final String CLEAN = """
            id,kind,maxPrice,weight,rare,tags
            sword,MELEE_WEAPON,1200,2.5,true,"sharp, iron"
            bun,FOOD,-3,0.125,false,
            """;

    private enum Kind {
        MELEE_WEAPON,
        FOOD
    }

    private record Item(String id, Kind kind, int maxPrice, float weight, boolean rare, List<String> tags) {
        Item {
            if (weight < 0) throw new IllegalArgumentException("nothing is lighter than air");
        }
    }

    private record Amount(double amount) {}

    private record Count(long count) {}

    private record Extras(Integer level, Image icon, List<Float> odds) {}

    private record Unreadable(Object thing) {}

    private final Path folder;

    TableTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private <R extends Record> Table<R> table(String text, Class<R> type) throws IOException {
        return Table.of(Files.writeString(folder.resolve("items.csv"), text).toString(), type);
    }

    @Test
    void aRaisedDigitIsNotReadAsAPlainOne() throws IOException {
        for (String cell : List.of("10\u00B2", "5\u2081", "1\u2460")) {
            assertThatThrownBy(table("count\n" + cell + "\n", Count.class)::rows)
                    .hasMessageContaining("is not a number");
        }
    }

    @Test
    void rowsBecomeRecordsThatAreFoundWithoutGarbage() throws IOException {
        Table<Item> items = table(CLEAN, Item.class);
        assertThat(items.rows())
                .containsExactly(
                        new Item("sword", Kind.MELEE_WEAPON, 1200, 2.5f, true, List.of("sharp", "iron")),
                        new Item("bun", Kind.FOOD, -3, 0.125f, false, List.of()));
        assertThat(items.get("bun")).isSameAs(items.rows().get(1));
        assertThat(items.find("axe")).isNull();
        assertThatThrownBy(() -> items.get("axe")).hasMessageContaining("items.csv: no row has the id axe");
        assertThat(Rig.garbageOf(() -> items.get(items.rows().get(0).id()))).isZero();
    }

    @Test
    void filesAsPeopleSaveThemHaveTheSameRowsAndFingerprint() throws IOException {
        Table<Item> clean = table(CLEAN, Item.class);
        List<Item> rows = clean.rows();
        for (String text : List.of(
                "\uFEFFItems;;\r\n\r\nID;Kind;Max price;Weight;Rare;Tags;Notes\r\n sword ;melee weapon;1.200;2,5;WAHR;sharp,iron;x\r\n;;;;;;\r\nbun;Food;\u22123;0,125;;;\r\n",
                "Kind\nweight\tid\tkind\tmax_price\trare\ttags\n2.50\tsword\tMELEE_WEAPON\t1,200\tyes\tsharp; iron\n12.5%\tbun\tFOOD\t-3.0\tno\n",
                """
                {"items": [
                  {"id": "sword", "kind": "meleeWeapon", "maxPrice": 1.2e3, "weight": 2.5, "rare": true, "tags": ["sharp", "iron"]},
                  // A comment
                  {"id": "bun", "kind": "FOOD", "maxPrice": "-3", "weight": 0.125, "note": {"a": []}},
                ]}""")) {
            Table<Item> saved = table(text, Item.class);
            assertThat(saved.rows()).as(text).isEqualTo(rows);
            assertThat(saved.fingerprint()).isEqualTo(clean.fingerprint());
        }
        assertThat(table(CLEAN.replace("2.5", "2.6"), Item.class).fingerprint()).isNotEqualTo(clean.fingerprint());
    }

    @Test
    void theFingerprintIsTheOneThatReplaysHold() throws IOException {
        assertThat(table(CLEAN, Item.class).fingerprint()).isEqualTo(0xEF9E6C5DB474D27L);
    }

    @Test
    void numbersReadTheSameInEveryCountrysFormat() throws IOException {
        Random random = new Random(11);
        List<Double> amounts = random.ints(200, 0, 9)
                .mapToObj(digits -> random.nextInt((int) Math.pow(10, digits + 1)) / 1000.0)
                .toList();
        for (String tag : List.of("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE")) {
            StringBuilder text = new StringBuilder("amount;note\n");
            amounts.forEach(amount -> text.append(String.format(Locale.forLanguageTag(tag), "%,.3f;x\n", amount)));
            assertThat(table(text.toString(), Amount.class).rows())
                    .as(tag)
                    .extracting(Amount::amount)
                    .isEqualTo(amounts);
        }
    }

    @Test
    void aNumberThatCouldBeTwoIsRefused() throws IOException {
        assertThatThrownBy(table("amount;note\n1.234;x\n", Amount.class)::rows)
                .hasMessageEndingWith(
                        "items.csv:2: row 2, column A (amount): \"1.234\" could be 1234 or 1.2340; write it in one of those ways");
        assertThat(table("amount\n1.234\n", Amount.class).rows()).containsExactly(new Amount(1.234));
        assertThat(table("count;note\n1.234;x\n9007199254740993\n", Count.class).rows())
                .containsExactly(new Count(1234), new Count(9007199254740993L));
        for (String cell : List.of("1.5", "1.2.3", "12,34,5", "1 2", "NaN", "0x10", "1e30", "5f", "1-2")) {
            assertThatThrownBy(table("count;note\n" + cell + "\n", Count.class)::rows)
                    .as(cell)
                    .hasMessageContaining("is not a");
        }
    }

    @Test
    void blankCellsListsAndAssetsAreRead() throws IOException {
        Table<Extras> extras = table("level,icon,odds\n,art\\a.png,\"0,5; 2\"\n3,,\n", Extras.class);
        Image icon = Image.of(folder.toString().replace('\\', '/') + "/art/a.png");
        assertThat(extras.rows())
                .containsExactly(new Extras(null, icon, List.of(0.5f, 2f)), new Extras(3, null, List.of()));
        assertThat(extras.parts()).containsExactly(icon);
    }

    @Test
    void faultsNameTheFileRowAndColumn() throws IOException {
        assertThatThrownBy(
                        table(
                                CLEAN + "bun,HAT,9999999999,,maybe,\nair,FOOD,1,-1,no,\nx,FOOD,1,2,5,no,\"\",z\n",
                                Item.class)::rows)
                .isInstanceOf(TickworkException.class)
                .hasMessageContainingAll(
                        "items.csv:4: row 4, column A (id): duplicate id \"bun\", first used in row 3",
                        "row 4, column B (kind): \"HAT\" is not one of MELEE_WEAPON, FOOD",
                        "row 4, column C (maxPrice): \"9999999999\" is not a whole number from -2147483648 to 2147483647",
                        "row 4, column D (weight): is blank",
                        "row 4, column E (rare): \"maybe\" is not yes or no",
                        "items.csv:5: row 5: nothing is lighter than air",
                        "row 6, column H: \"z\" lies beyond the header");
        assertThatThrownBy(table("id,kind,price,weight,rare,tags\n", Item.class)::rows)
                .hasMessageEndingWith("items.csv:1: row 1: the header has no column named maxPrice");
        assertThatThrownBy(table("[\n{\"count\": [1]},\n{\"count\": \"x\"}]", Count.class)::rows)
                .hasMessageContainingAll(
                        "items.csv:2: entry 1, \"count\": must be text",
                        "items.csv:3: entry 2, \"count\": \"x\" is not a number");
        assertThatThrownBy(table("thing\n1\n", Unreadable.class)::rows)
                .hasMessageContaining("Unreadable.thing: a table cannot fill this type");
    }
}
