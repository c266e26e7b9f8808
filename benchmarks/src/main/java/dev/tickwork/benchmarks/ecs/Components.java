package dev.tickwork.benchmarks.ecs;

import com.badlogic.ashley.core.Component;
import java.util.Arrays;

/** The components. Ashley's marker interface adds nothing to an object, so all but Artemis share these. */
final class Components {
    private Components() {}

    static final class Place implements Component {
        float x;
        float y;

        Place set(float x, float y) {
            this.x = x;
            this.y = y;
            return this;
        }

        void moveBy(Velocity velocity) {
            x += velocity.x;
            y += velocity.y;
        }
    }

    static final class Velocity implements Component {
        float x;
        float y;

        Velocity set(float x, float y) {
            this.x = x;
            this.y = y;
            return this;
        }
    }

    static final class Mark implements Component {
        int worth;

        /** Returns enough to reuse for a tenth of the entities. */
        static Mark[] spares(int entities) {
            Mark[] marks = new Mark[entities / 10];
            Arrays.setAll(marks, i -> new Mark());
            return marks;
        }

        Mark set(int worth) {
            this.worth = worth;
            return this;
        }
    }
}
