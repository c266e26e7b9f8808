package dev.tickwork.assets.internal.aseprite;

/** A colour with channels from 0 to 1, for the blend modes that trade hue, saturation and luminosity. */
record Rgb(double red, double green, double blue) {
    Rgb(int color) {
        this((color & 0xFF) / 255.0, (color >> 8 & 0xFF) / 255.0, (color >> 16 & 0xFF) / 255.0);
    }

    double luminosity() {
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    double saturation() {
        return highest() - lowest();
    }

    /**
     * Returns this hue at another saturation. Where two channels tie, Aseprite can rank one of them twice and leave
     * the other unchanged. Its exported pictures show that, so the same is done here.
     */
    Rgb saturated(double saturation) {
        double[] channels = {red, green, blue};
        int low = red < Math.min(green, blue) ? 0 : green < blue ? 1 : 2;
        int high = red > Math.max(green, blue) ? 0 : green > blue ? 1 : 2;
        int middle = (red > green) == (green > blue) ? 1 : (red > green ? red > blue : blue > red) ? 2 : 0;
        double range = saturation();
        channels[middle] = range > 0 ? (channels[middle] - channels[low]) * saturation / range : 0;
        channels[high] = range > 0 ? saturation : 0;
        channels[low] = 0;
        return new Rgb(channels[0], channels[1], channels[2]);
    }

    /** Returns this colour at another luminosity as 0xBBGGRR, drawn toward grey as far as it must be to fit. */
    int lit(double luminosity) {
        double shift = luminosity - luminosity();
        Rgb moved = new Rgb(red + shift, green + shift, blue + shift);
        return moved.fitted(moved.red) | moved.fitted(moved.green) << 8 | moved.fitted(moved.blue) << 16;
    }

    private int fitted(double channel) {
        double grey = luminosity();
        double value = channel;
        if (lowest() < 0) value = grey + (value - grey) * grey / (grey - lowest());
        if (highest() > 1) value = grey + (value - grey) * (1 - grey) / (highest() - grey);
        return Math.max(0, Math.min(255, (int) (255 * value)));
    }

    private double lowest() {
        return Math.min(red, Math.min(green, blue));
    }

    private double highest() {
        return Math.max(red, Math.max(green, blue));
    }
}
