package dev.tickwork.benchmarks.sprites;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.MathUtils;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Objects;

/** libGDX's {@code SpriteBatch} on an atlas, with tints packed and angles turned to degrees beforehand. */
final class GdxRenderer extends AtlasRenderer {
    static final int LARGEST_BATCH = 8191;
    static final int DEFAULT_BATCH = 1000;

    private final SpriteBatch batch;
    private final TextureRegion[] regions = new TextureRegion[Swarm.TEXTURES];
    private final float[] degrees;
    private final float[] tints;

    GdxRenderer(Swarm swarm, int spritesPerBatch) {
        super(swarm);
        startGdx();
        batch = new SpriteBatch(spritesPerBatch);
        batch.getProjectionMatrix().setToOrtho2D(0, 0, Swarm.WIDTH, Swarm.HEIGHT);
        Texture texture = new Texture(atlas);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        for (int i = 0; i < regions.length; i++) {
            regions[i] = new TextureRegion(texture, i * Swarm.SIDE, 0, Swarm.SIDE, Swarm.SIDE);
            regions[i].flip(false, true); // The picture's y grows downward.
        }
        degrees = new float[swarm.count];
        tints = new float[swarm.count];
        for (int i = 0; i < swarm.count; i++) {
            degrees[i] = swarm.radians[i] * MathUtils.radiansToDegrees;
            tints[i] = new Color(swarm.tint[i] << 8 | 0xFF).toFloatBits();
        }
    }

    @Override
    int submit() {
        float turn = swarm.turn * MathUtils.radiansToDegrees;
        float side = Swarm.SIDE;
        batch.begin();
        for (int i = 0; i < swarm.count; i++) {
            TextureRegion region = regions[swarm.texture[i]];
            batch.setPackedColor(tints[i]);
            batch.draw(region, swarm.x[i], swarm.y[i], side / 2, side / 2, side, side, 1, 1, degrees[i] + turn);
        }
        batch.end();
        return batch.renderCalls;
    }

    @Override
    public void close() {
        batch.dispose();
        super.close();
    }

    /** libGDX's launcher needs a display, so this gives it its own OpenGL binding and the little else that a batch asks. */
    private static void startGdx() {
        try {
            Constructor<?> binding =
                    Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
            binding.setAccessible(true);
            Gdx.gl30 = (GL30) binding.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This libGDX has no Lwjgl3GL30", e);
        }
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        Gdx.app = standIn(Application.class, Map.of("hashCode", 1, "getType", Application.ApplicationType.Desktop));
        Gdx.graphics = standIn(
                Graphics.class, Map.of("getWidth", Swarm.WIDTH, "getHeight", Swarm.HEIGHT, "supportsExtension", false));
        // The batch's shader is in an older GLSL than a core profile takes.
        ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode = """
                #version 150
                #define varying in
                #define texture2D texture
                #define gl_FragColor result
                out vec4 result;
                """;
    }

    private static <T> T standIn(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            if (method.getName().equals("equals")) return self == args[0];
            return Objects.requireNonNull(answers.get(method.getName()), method.getName());
        }));
    }
}
