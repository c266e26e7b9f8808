package dev.tickwork.samples.horde;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Texts;
import dev.tickwork.input.Key;
import dev.tickwork.ui.ScreenTester;
import dev.tickwork.ui.TranslationCheck;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreensTest {
    @Test
    void enterLeadsFromTheTitleThroughTheKeepersIntoTheNight() {
        try (ScreenTester player = ScreenTester.start(Horde.game())) {
            assertThat(player.click("Play online").texts()).contains("Host a game");
            assertThat(player.click("Back").click("Shrine").texts()).contains("Vigour");
            assertThat(player.click("Back")
                            .pointAt("Play")
                            .press(Key.ENTER)
                            .frames(5)
                            .texts())
                    .contains("Wick", "Bram");
            player.press(Key.RIGHT).press(Key.ENTER).frames(5);

            Night night = player.simulation().scene(Night.class);
            assertThat(night.party.heroes.get(0).keeper).isEqualTo(Keeper.TABLE.get("bram"));
            assertThat(night.clock).isPositive();
        }
    }

    @Test
    void aFriendAtTheSameKeyboardJoinsChoosesAndChats() {
        try (ScreenTester player = ScreenTester.start(Horde.game())) {
            player.press(Key.ENTER).frames(5).press(Key.ENTER).frames(5);
            player.press(Key.U).frames(5).press(Key.L).press(Key.U).frames(5);
            player.press(Key.T).type("hola").press(Key.ENTER).frames(3);

            Night night = player.simulation().scene(Night.class);
            assertThat(night.party.heroes)
                    .extracting(hero -> hero.keeper)
                    .containsExactly(Keeper.TABLE.get("wick"), Keeper.TABLE.get("bram"));
            assertThat(night.chat.lines).extracting(Chat.Line::text).containsExactly("hola");
        }
    }

    @Test
    void everyCardAndKeeperIsDescribedInBothLanguages() {
        assertThat(TranslationCheck.of(Horde.game()).problems()).isEmpty();
        List<String> keys = new ArrayList<>();
        Weapon.TABLE.rows().forEach(weapon -> keys.addAll(List.of(weapon.id(), weapon.about())));
        Keeper.TABLE.rows().forEach(keeper -> keys.addAll(List.of(keeper.id(), keeper.about())));
        for (Charm charm : Charm.values()) keys.addAll(List.of(charm.id(), charm.about()));
        try (ScreenTester player = ScreenTester.start(Horde.game(), "--language=es")) {
            assertThat(player.texts()).contains("Jugar", "Jugar en línea");
            Texts texts = player.engine().view().texts();
            assertThat(keys).allSatisfy(key -> assertThat(texts.get(key)).isNotEqualTo(key));
        }
    }
}
