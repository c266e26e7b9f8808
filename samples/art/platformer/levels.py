"""Writes the three levels. A jump clears 3 rows and 4 columns, a high jump 5 rows, and a spring 8."""

from tiled import COIN, GEM, HEART, SPIKES, SPRING, Plan, write_items


class Level(Plan):
    """The set pieces, each with the hint that the autopilot needs for it."""

    def checkpoint(self):
        return self.thing("Checkpoint", 2).flat(5)

    def high_road(self, count):
        """Small lifts that bob over the path, with coins for those who hop along them."""
        for index in range(count):
            self.machine("Lift", 2 + 5 * index, 5, 2, 0.5, dy=-32, rest=10, phase=70 * index).put(COIN, 2 + 5 * index, 8, 2)
        return self

    def finish(self):
        return self.arc(1, 5, 2).thing("Goal", 9).flat(16)

    def trapdoor(self):
        """A wall that can be passed only by dropping through the planks in front of it."""
        self.planks(0, 0, 3).block(3, 0, 5, self.floor + 1).hint("Drop", 0, 8, 3, 8)
        return self.step(-4).back_wall(0, 1, 8, 4).put(COIN, 4, 1, 3).flat(10)

    def chimney(self, height):
        """Two walls to jump between."""
        self.block(1, 4, 2, height - 1).back_wall(1, 1, 5, height).hint("Climb", 3, height + 4, 3, height + 4)
        for up in range(4, height + 1, 2):
            self.put(COIN, 4, up)
        return self.flat(6).step(height)

    def ferry(self, length, up=0, lava=False):
        self.flat(6).hint("Wait", -4, 7, 3, 7).machine("Lift", 0, 0, 3, 0.5, dx=16 * (length - 3), dy=-16 * up, waits=True)
        return self.gap(length, lava).step(up)

    def hoist(self, up):
        self.flat(6).hint("Wait", -4, 7, 3, 7).machine("Lift", 0, 0, 3, 0.5, dy=-16 * up, waits=True)
        return self.step(-1).flat(3).step(up + 1)

    def press(self, phase=0):
        self.flat(6).hint("Wait", -4, 7, 3, 7).block(-1, 6, 4, 2).back_wall(0, 1, 2, 5)
        return self.machine("Press", 0, 5, 2, 2, dy=48, phase=phase).put(COIN, 0, 1, 2).flat(2)

    def belt(self, length, speed):
        self.covered |= self.cells(0, -1, length, 1)
        return self.machine("Conveyor", 0, 0, length, 1, speed=speed).step(-1).flat(length).step(1)

    def pusher(self):
        """A block that shoves whoever dawdles back towards the spikes."""
        self.put(SPIKES, 2, 1, 2).machine("Press", 12, 2, 2, 2, dx=-96, out=70, back=90, rest=40)
        return self.put(COIN, 8, 4, 4).flat(18)


def meadow():
    it = Level("meadow", "Clover Meadow", 29)
    it.thing("Player", 4).sign(7, "Hold Jump to go higher").put(COIN, 9, 1, 3).flat(14)
    it.step(1).put(COIN, 1, 2, 3).flat(5).step(2).put(COIN, 1, 2, 3).flat(5).slope(-2, True)
    it.sign(1, "Stomp on beetles, or shoot them").thing("Beetle", 10).arc(7, 4).flat(14)
    it.slope(3).put(COIN, 0, 1, 3).flat(3).slope(-3, True).arc(3, 4).flat(4).step(-1).flat(3).step(1)
    it.planks(3, 3, 4).put(COIN, 3, 4, 4).planks(9, 6, 4).put(COIN, 9, 7, 4).planks(3, 8, 3).put(GEM, 4, 9)
    it.thing("Beetle", 9).thing("Beetle", 13).arc(15, 4).flat(16).gap(2).flat(3)
    it.sign(1, "Up and Jump together: a high jump").put(COIN, 4, 3).put(COIN, 4, 5).flat(5).step(5).checkpoint()
    it.sign(1, "Down and Jump: drop through planks").flat(3).trapdoor()
    it.sign(0, "Hedgehogs are too prickly to stomp").thing("Hedgehog", 9).flat(12).slope(2, True).arc(4, 5).flat(5).gap(3)
    it.thing("Frog", 8).planks(4, 3, 3).put(HEART, 5, 4).flat(11).slope(-2)
    it.put(SPIKES, 5, 1, 2).arc(4, 4).flat(10).checkpoint().put(COIN, 9, 2, 6).put(GEM, 12, 6).ferry(12)
    it.thing("Beetle", 8).flat(10).put(SPRING, 2).put(COIN, 2, 4).put(COIN, 2, 6).put(COIN, 2, 8).flat(4).step(6).flat(5)
    it.slope(-3, True).thing("Frog", 6).flat(8).slope(-3).high_road(3).thing("Beetle", 7).thing("Hedgehog", 14).flat(17).checkpoint()
    it.sign(0, "Jump from wall to wall").flat(1).put(GEM, 1, 11).chimney(7).thing("Beetle", 7).flat(10)
    it.sign(-2, "A jump still works just past the edge").arc(-1, 5).gap(3).step(-1).flat(5).arc(-1, 5).gap(3).step(-1).flat(5).slope(-4, True).finish().write()


def cavern():
    it = Level("cavern", "Glimmer Cavern", 21)
    it.thing("Player", 4).put(COIN, 8, 1, 3).flat(12).slope(-3, True).thing("Bat", 7, 3).flat(10).trapdoor()
    it.arc(2, 5).flat(3).gap(3, True).flat(5).arc(-1, 5).gap(3, True).thing("Hedgehog", 8).flat(11)
    it.sign(0, "Belts carry you along").flat(2).put(COIN, 1, 1, 6).belt(8, 50).flat(2).thing("Bat", 5, 4).belt(8, -50).checkpoint()
    it.sign(2, "Wait for the press to rise").press().press(90).put(GEM, -2, 8).planks(3, 4, 2).flat(6)
    it.put(COIN, 7, 3).put(COIN, 7, 5).hoist(7).thing("Frog", 8).flat(10).slope(-2).put(SPIKES, 4, 1, 2).arc(3, 4).flat(10)
    it.slope(-4, True).checkpoint().thing("Bat", 14, 4).put(COIN, 10, 2, 8).put(GEM, 16, 6).ferry(15, lava=True)
    it.put(HEART, 3, 2).flat(5).pusher().chimney(9).checkpoint()
    it.planks(2, 4, 3).planks(8, 6, 3).put(GEM, 9, 7).thing("Bat", 7, 8).thing("Hedgehog", 10).flat(13).trapdoor()
    it.planks(2, 0, 4).planks(8, 0, 4).put(COIN, 2, 1, 4).put(COIN, 8, 1, 4).gap(14, True)
    it.thing("Frog", 8).flat(11).slope(2, True).finish().roof().write()


def works():
    it = Level("works", "Midnight Works", 29)
    it.thing("Player", 4).sign(7, "Jump the turrets' fire, and shoot back").flat(12).thing("Turret", 10).arc(3, 4).flat(13)
    it.step(2).flat(2).put(COIN, 1, 1, 5).belt(7, 50).flat(3).arc(-1, 5).gap(3).flat(3).thing("Hedgehog", 6).belt(8, -50).flat(3)
    it.step(5).thing("Turret", 9).planks(4, 4, 3).put(GEM, 5, 9).flat(12).trapdoor().checkpoint()
    it.press().press(120).press(60).flat(2).thing("Bat", 12, 5).put(COIN, 9, 3, 6).ferry(12, up=3)
    it.thing("Frog", 8).put(HEART, 4, 3).flat(11).slope(-4).checkpoint().pusher()
    it.put(GEM, 1, 14).chimney(10).thing("Turret", 10).flat(12).arc(-1, 5).gap(3).step(-1).flat(5).gap(3).step(-1).flat(3)
    it.thing("Bat", 4, 3).belt(7, -50).flat(2).slope(-6).checkpoint()
    it.put(SPIKES, 3, 1, 2).flat(9).put(SPRING, 1).put(COIN, 1, 5).put(COIN, 1, 7).flat(3).step(6).thing("Hedgehog", 7).flat(9).trapdoor()
    it.press().flat(1).checkpoint().put(COIN, 9, 2, 7).put(GEM, 13, 6).thing("Bat", 13, 4).ferry(13, lava=True)
    it.thing("Turret", 10).thing("Beetle", 7).high_road(2).flat(12).hoist(6).flat(3).slope(-2, True).finish().write()


if __name__ == "__main__":
    write_items()
    meadow()
    cavern()
    works()
