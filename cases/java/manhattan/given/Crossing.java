/** A crossing, with the attractions in the streets that reach it from the north and from the west. */
public record Crossing(int north, int west) {}
