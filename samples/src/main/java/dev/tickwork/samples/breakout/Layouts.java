package dev.tickwork.samples.breakout;

import java.util.ArrayList;
import java.util.List;

/** The levels. A digit is a plain brick of that colour, T takes three hits, * explodes and # never breaks. */
final class Layouts {
    static final List<String> NAMES = List.of("Rainbow", "Invader", "The vault");

    private static final float FIRST_ROW_Y = 48;
    private static final List<String> PICTURES = List.of("""
            .00000000000.
            .11111T11111.
            .22*22222*22.
            .33333333333.
            .44444*44444.
            .T555555555T.
            """, """
            ...2.....2...
            ....2...2....
            ...3333333...
            ..33*333*33..
            .33333333333.
            .4444TTT4444.
            .4.44*4*44.4.
            .5.5.....5.5.
            ....TT.TT....
            """, """
            0000000000000
            1.TTTTTTTTT.1
            1.T*2*2*2*T.1
            *.T2*2*2*2T.*
            3.TTTT*TTTT.3
            3...........3
            444*44444*444
            5555555555555
            .............
            .##...#...##.
            """);

    private Layouts() {}

    static List<Brick> bricks(int level) {
        List<Brick> bricks = new ArrayList<>();
        List<String> rows = PICTURES.get(level - 1).lines().toList();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                char mark = rows.get(row).charAt(column);
                if (mark == '.') continue;
                int hue = Character.isDigit(mark) ? mark - '0' : 1;
                bricks.add(new Brick(
                        kind(mark), hue, Field.LEFT + column * Brick.WIDTH, FIRST_ROW_Y + row * Brick.HEIGHT));
            }
        }
        return bricks;
    }

    private static Brick.Kind kind(char mark) {
        return switch (mark) {
            case 'T' -> Brick.Kind.TOUGH;
            case '*' -> Brick.Kind.BOMB;
            case '#' -> Brick.Kind.STEEL;
            default -> Brick.Kind.PLAIN;
        };
    }
}
