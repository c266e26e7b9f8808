package dev.tickwork.ui.dialogue;

import static dev.tickwork.ui.dialogue.Sheets.HEADER;
import static dev.tickwork.ui.dialogue.Sheets.KEEPER;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.ui.dialogue.Chat.Act;
import dev.tickwork.ui.internal.dialogue.Pages;
import dev.tickwork.ui.internal.dialogue.Wrapping;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DialogueBoxTest {
    private final Path folder;

    DialogueBoxTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private Simulation simulate(String sheet) {
        return Chat.of(Sheets.write(folder, sheet)).simulate(1);
    }

    private static void tap(Simulation simulation, Act... actions) {
        for (Act action : actions) {
            simulation.pilot(0).hold(action);
            simulation.step();
            simulation.pilot(0).release(action);
            simulation.step();
        }
    }

    @Test
    void flagsHideChoicesAndChoicesSetFlags() {
        Simulation simulation = simulate(KEEPER);
        Chat chat = simulation.scene(Chat.class);
        tap(simulation, Act.USE);
        assertThat(chat.box.isTyping()).isTrue();
        tap(simulation, Act.DOWN, Act.USE);
        assertThat(chat.box.isChoosing()).isTrue();
        assertThat(chat.box.conversation().choice(chat.box.selected()).text()).isEqualTo("Not yet.");
        tap(simulation, Act.USE);
        assertThat(chat.flags).hasToString("[asked]");
        tap(simulation, Act.USE, Act.USE);
        assertThat(chat.box.isOpen()).isFalse();
        assertThat(chat.starts).isEqualTo(1);

        chat.flags.set("HAS_OIL");
        tap(simulation, Act.USE, Act.USE, Act.UP);
        assertThat(chat.box.selected()).isEqualTo(2);
        tap(simulation, Act.DOWN, Act.USE);
        assertThat(chat.box.conversation().line().text()).isEqualTo("Light at last!");
        assertThat(chat.flags).hasToString("[asked, lamp_lit]");
    }

    @Test
    void linesThatFailOrAreSilentArePassedOverEvenInALoop() {
        Conversation conversation = new Conversation(new Flags());
        Dialogue dialogue = Sheets.write(folder, HEADER + """
                first,A,,Hello stranger.,,mark,!met,
                mark,,,,,ask,,met
                ask,A,,Well?,Secret,first,key,
                spin,A,,Never,,spin,key,
                """);
        conversation.start(dialogue);
        assertThat(conversation.line().id()).isEqualTo("first");
        conversation.advance();
        conversation.start(dialogue);
        assertThat(conversation.line().id()).isEqualTo("ask");
        conversation.advance();
        assertThat(conversation.isRunning()).isFalse();
        conversation.start(dialogue, "SPIN");
        assertThat(conversation.isRunning()).isFalse();
    }

    @Test
    void typingKeepsItsSpeedAndBlipsOnlyMeanwhile() {
        Simulation simulation = simulate(HEADER + "1,A,," + "x".repeat(30));
        Chat chat = simulation.scene(Chat.class);
        chat.box.speed(30).blip(Sound.of("blip.wav")).start(chat.dialogue);
        int typing = 0;
        int blips = 0;
        for (int tick = 0; tick < 200; tick++) {
            if (chat.box.isTyping()) typing++;
            simulation.step();
            blips += simulation.effects().size();
        }
        assertThat(typing).isEqualTo(60);
        assertThat(blips).isEqualTo(15);
    }

    @Test
    void pagesEndAtSentencesAndTakeAPressEach() {
        Simulation simulation = simulate(HEADER + "1,A,,The tide is out. The boats lie on their sides in the mud");
        Chat chat = simulation.scene(Chat.class);
        chat.box.page(12, 2).speed(Float.POSITIVE_INFINITY);
        List<String> pages = new ArrayList<>();
        for (tap(simulation, Act.USE); chat.box.isOpen(); tap(simulation, Act.USE)) {
            pages.add(chat.box.conversation().line().text().substring(chat.box.pageStart(), chat.box.typedEnd()));
        }
        assertThat(pages).containsExactly("The tide is out.", "The boats lie on their", "sides in the mud");
    }

    @Test
    void pagesLoseNothingAndSplitNoCharacter() {
        Random random = new Random(2);
        List<String> pieces =
                List.of("a", "word", " ", "  ", "\n", ". ", "-", "灯", "。", "\uD83D\uDE00", "q\u0301", "Ж");
        for (int round = 0; round < 500; round++) {
            StringBuilder built = new StringBuilder();
            for (int i = random.nextInt(150); i >= 0; i--) built.append(pieces.get(random.nextInt(pieces.size())));
            String text = built.toString().strip();
            int columns = 7 + random.nextInt(20);
            int rows = 1 + random.nextInt(3);
            StringBuilder shown = new StringBuilder();
            for (int start = 0; start < text.length(); ) {
                int end = Pages.end(text, start, columns, rows);
                String page = text.substring(start, end);
                assertThat(page).isNotBlank().doesNotStartWith("\u0301");
                assertThat(Character.isLowSurrogate(page.charAt(0))).isFalse();
                assertThat(page.replaceAll("[\\s\u0301]", "").length()).isLessThanOrEqualTo(columns * rows);
                shown.append(page);
                start = Wrapping.skipBlanks(text, end);
            }
            assertThat(shown.toString().replaceAll("\\s", "")).isEqualTo(text.replaceAll("\\s", ""));
        }
    }

    @Test
    void autopilotTakesItsChoiceUnderTheSyncTest() {
        Simulation simulation = simulate(KEEPER);
        simulation.scene(Chat.class).flags.set("has_oil");
        simulation.scene(Chat.class).wantedChoice = 1;
        simulation.pilot(0);
        simulation.withSyncTest().autoplay(300);
        assertThat(simulation.scene(Chat.class).flags).hasToString("[asked, has_oil]");
        assertThat(simulation.scene(Chat.class).starts).isGreaterThan(1);
    }

    @Test
    void flagsHashAlikeInWhateverOrderTheyWereSet() {
        States states = new States(StateTypes.of(Chat.class));
        Flags forward = new Flags();
        Flags backward = new Flags();
        for (int i = 0; i < 200; i++) {
            forward.set("flag" + i);
            backward.set("flag" + (200 - i));
        }
        backward.clear("flag200");
        assertThat(states.hash(backward)).isNotEqualTo(states.hash(forward));
        backward.set("flag0");
        assertThat(states.hash(states.fromBytes(states.toBytes(backward), Flags.class)))
                .isEqualTo(states.hash(forward));
    }

    @Test
    void wholeConversationsMakeNoGarbage() {
        Simulation simulation = simulate(KEEPER);
        simulation.scene(Chat.class).box.blip(Sound.of("blip.wav"));
        simulation.pilot(0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            simulation.autoplay(400);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(simulation.scene(Chat.class).starts).isGreaterThan(12);
        assertThat(least).isZero();
    }
}
