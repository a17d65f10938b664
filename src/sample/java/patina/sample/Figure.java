package patina.sample;

import java.util.List;
import patina.geometry.Vec3;

/** A model before it is written: one part per slot, and for a skinned one its joints, parents first, and its clips. */
record Figure(String name, List<Part> parts, List<Joint> joints, List<Motion> motions) {
    /** {@code parent} is -1 for the root; {@code pivot} is in the model's space, in the pose that it was shaped in. */
    record Joint(String name, int parent, Vec3 pivot) {}

    /** A looping clip. The level plays the first one, whose start is also the model's rest pose. */
    record Motion(String name, double seconds, Posture posture) {}

    interface Posture {
        /** The rotation of a joint in degrees, at a phase that goes from 0 to 2π over the clip. */
        Vec3 of(int joint, double phase);
    }

    static Figure rigid(String name, Part... parts) {
        return new Figure(name, List.of(parts), List.of(), List.of());
    }

    String path() {
        return "assets/models/" + name + ".glb";
    }
}
