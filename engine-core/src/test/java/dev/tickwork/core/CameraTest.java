package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.core.internal.view.LocalView;
import dev.tickwork.core.internal.view.RunRequests;
import dev.tickwork.core.internal.view.ViewCamera;
import org.junit.jupiter.api.Test;

class CameraTest {
    private final LocalView view =
            new LocalView(Walker.game().size(320, 180).definition(), RunRequests.IGNORED, role -> null);
    private final ViewCamera camera = view.camera();

    private float leftAfterFollowing(int frames) {
        view.cut();
        view.beginFrame(1, 1, 0);
        camera.follow(160, 90, 0.5f);
        for (int i = 0; i < frames; i++) {
            view.beginFrame(1, 1, 0.5f / frames);
            camera.follow(260, 90, 0.5f);
        }
        return camera.left();
    }

    @Test
    void followingIsTheSameAtAnyFrameRate() {
        assertThat(leftAfterFollowing(15)).isCloseTo(63.2f, within(0.1f));
        assertThat(leftAfterFollowing(120)).isCloseTo(63.2f, within(0.1f));
    }

    @Test
    void targetAScreenAwayIsJumpedTo() {
        leftAfterFollowing(1);
        view.beginFrame(2, 1, 0.01f);
        assertThat(camera.follow(5160, 90, 0.5f).left()).isEqualTo(5000);
    }

    @Test
    void boundsHoldTheCameraAndCentreASmallWorld() {
        camera.centerOn(990, 0).within(0, 0, 1000, 100);
        assertThat(camera.left()).isEqualTo(680);
        assertThat(camera.top()).isEqualTo(-40);
    }

    @Test
    void shakeMovesThePictureButNotTheAimAndDiesDown() {
        camera.shake(8);
        camera.settle(0.01f);
        view.beginFrame(1, 1, 0);
        assertThat(camera.left()).isNotZero();
        assertThat(camera.toWorldX(10)).isEqualTo(10);
        for (int i = 0; i < 60; i++) camera.settle(1 / 60f);
        view.beginFrame(2, 1, 0);
        assertThat(camera.left()).isZero();
    }
}
