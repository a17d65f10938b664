package patina.scene;

import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/**
 * How many seconds into its clip each skinned actor is. A matter of viewing: never saved and never undone.
 *
 * @param others the time of every actor that has none of its own
 * @param materials the time of animated materials, such as water
 */
public record Playheads(PMap<ActorId, Double> times, double others, double materials) {
    public static final Playheads START = allAt(0);

    public static Playheads allAt(double time) {
        return new Playheads(HashTreePMap.empty(), time, time);
    }

    public double of(ActorId actor) {
        return times.getOrDefault(actor, others);
    }

    public Playheads with(ActorId actor, double time) {
        return new Playheads(times.plus(actor, time), others, materials);
    }

    public Playheads withMaterialsAt(double time) {
        return new Playheads(times, others, time);
    }
}
