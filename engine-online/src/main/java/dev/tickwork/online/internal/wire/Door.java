package dev.tickwork.online.internal.wire;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.text.Normalizer;

/** Who may enter one room: those who know its password, and those who have been in and kept their pass. */
public final class Door {
    private final boolean hasPassword;
    private final byte[] passwordDigest;
    private final long membersPass;
    private final long openersPass;

    /** An empty password is none. */
    public Door(String password, SecureRandom secrets) {
        hasPassword = !password.isEmpty();
        passwordDigest = digest(password);
        membersPass = secrets.nextLong() | 1;
        openersPass = secrets.nextLong() | 1;
    }

    public boolean hasPassword() {
        return hasPassword;
    }

    public long pass(boolean isOpener) {
        return isOpener ? openersPass : membersPass;
    }

    /** Returns whether a caller may enter. If not, it has been refused, at the cost of a guess. */
    public boolean letsIn(Arrival arrival, DeskMessage.Join request) {
        if (request.pass() == membersPass || request.pass() == openersPass) {
            return true;
        }
        if (!spendGuess(arrival)) {
            return false;
        }
        if (request.pass() != 0) {
            arrival.refuse(Reason.NO_SUCH_ROOM, "That room has closed.");
            return false;
        }
        if (hasPassword && !MessageDigest.isEqual(passwordDigest, digest(request.password()))) {
            arrival.refuse(
                    Reason.WRONG_PASSWORD,
                    request.password().isEmpty() ? "The room needs a password." : "The password is wrong.");
            return false;
        }
        arrival.caller().guesses.refund(1);
        return true;
    }

    /** Returns whether a caller had a guess left. If not, it has been refused without learning if it was right. */
    public static boolean spendGuess(Arrival arrival) {
        boolean had = arrival.caller().guesses.spend(1, System.nanoTime());
        if (!had) {
            arrival.refuse(
                    Reason.TOO_MANY_TRIES, "Too many wrong codes or passwords came from your network. Wait a minute.");
        }
        return had;
    }

    private static byte[] digest(String password) {
        // Keyboards differ in how they spell an accent.
        byte[] text = Normalizer.normalize(password, Normalizer.Form.NFC).getBytes(StandardCharsets.UTF_8);
        try {
            return MessageDigest.getInstance("SHA-256").digest(text);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
