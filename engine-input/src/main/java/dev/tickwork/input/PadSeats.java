package dev.tickwork.input;

import java.util.Arrays;

/** Decides whose seat each pad drives. A lone seat has every pad; otherwise a seat has at most one. */
final class PadSeats {
    static final int NO_SEAT = -1;

    private final int[] padsOfSeat;
    private final int[] lastSeatOfPad = new int[Devices.MAX_PADS];

    PadSeats(int seats) {
        padsOfSeat = new int[seats];
        Arrays.fill(lastSeatOfPad, NO_SEAT);
    }

    /** Returns the seat's pads as bits. */
    int padsOf(int seat) {
        return padsOfSeat[seat];
    }

    int seatOf(int pad) {
        int seat = lastSeatOfPad[pad];
        return seat != NO_SEAT && (padsOfSeat[seat] & (1 << pad)) != 0 ? seat : NO_SEAT;
    }

    /** Gives a pad with no seat the one it last had if that is free, or else the lowest free one, if there is any. */
    void seat(int pad) {
        if (seatOf(pad) != NO_SEAT) {
            return;
        }
        int seat = lastSeatOfPad[pad];
        if (seat == NO_SEAT || !isFree(seat)) {
            seat = lowestFreeSeat();
        }
        if (seat != NO_SEAT) {
            padsOfSeat[seat] |= 1 << pad;
            lastSeatOfPad[pad] = seat;
        }
    }

    void unseat(int pad) {
        int seat = seatOf(pad);
        if (seat != NO_SEAT) {
            padsOfSeat[seat] &= ~(1 << pad);
        }
    }

    private int lowestFreeSeat() {
        for (int seat = 0; seat < padsOfSeat.length; seat++) {
            if (isFree(seat)) {
                return seat;
            }
        }
        return NO_SEAT;
    }

    private boolean isFree(int seat) {
        return padsOfSeat.length == 1 || padsOfSeat[seat] == 0;
    }
}
