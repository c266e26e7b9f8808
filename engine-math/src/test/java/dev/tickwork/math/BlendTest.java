package dev.tickwork.math;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BlendTest {
    private final Blend blend = new Blend();
    private final Position position = new Position(10, 10);

    private float drawnX(long tick, float alpha) {
        blend.beginFrame(tick, alpha);
        return blend.x(position);
    }

    @Test
    void movingPositionIsDrawnBetweenItsLastTwoTicks() {
        assertThat(drawnX(1, 0.5f)).isEqualTo(10);
        position.move(8, 0);
        assertThat(drawnX(2, 0.25f)).isEqualTo(12);
        assertThat(drawnX(2, 1)).isEqualTo(18);
    }

    @Test
    void frameOfSeveralTicksBlendsOnlyTheLast() {
        drawnX(1, 1);
        position.move(8, 0);
        assertThat(drawnX(5, 0)).isEqualTo(16);
    }

    @Test
    void teleportDoesNotSmear() {
        drawnX(1, 1);
        position.teleport(300, 150);
        assertThat(drawnX(2, 0.5f)).isEqualTo(300);
    }

    @Test
    void positionThatWasHiddenAppearsWhereItIs() {
        drawnX(1, 1);
        blend.beginFrame(2, 1);
        position.moveTo(300, 150);
        assertThat(drawnX(3, 0.5f)).isEqualTo(300);
    }

    @Test
    void correctionStartsWhereThePositionWasDrawnAndFades() {
        blend.beginCorrection();
        blend.endCorrection();
        drawnX(1, 1);
        blend.beginCorrection();
        position.move(10, 0);
        blend.endCorrection();
        assertThat(drawnX(1, 1)).isEqualTo(10);
        assertThat(drawnX(2, 0.5f)).isEqualTo(11);
        assertThat(drawnX(2, 1)).isEqualTo(12);
        for (int tick = 3; tick < 30; tick++) {
            drawnX(tick, 1);
        }
        assertThat(drawnX(30, 0)).isEqualTo(20);
    }

    @Test
    void largeCorrectionDoesNotGlide() {
        blend.beginCorrection();
        blend.endCorrection();
        drawnX(1, 1);
        blend.beginCorrection();
        position.moveTo(300, 0);
        blend.endCorrection();
        assertThat(drawnX(2, 0)).isEqualTo(300);
    }

    @Test
    void cutStopsAllBlending() {
        drawnX(1, 1);
        position.moveTo(300, 150);
        blend.cut();
        assertThat(drawnX(2, 0.5f)).isEqualTo(300);
    }

    @Test
    void aCopyStartsAtTheSamePlaceAndMovesAlone() {
        Position original = new Position(3, 4);
        Position copy = original.copy();
        copy.move(0, 2);
        assertThat(copy).hasToString("(3.0, 6.0)");
        assertThat(original).hasToString("(3.0, 4.0)");
    }
}
