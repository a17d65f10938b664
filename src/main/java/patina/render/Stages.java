package patina.render;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import patina.render.stage.Stage;

/** Lets the views of one level, such as the four panes, have one copy of it on the GPU. Render thread. */
final class Stages {
    /** A stage and those who draw from it. Each has it follow its own request first, which costs what differs. */
    final class Lease implements AutoCloseable {
        final Stage stage;

        private final Object group;
        private int holders;
        private boolean spoilt;
        private @Nullable FrameRequest followed;

        private Lease(Object group, Stage stage) {
            this.group = group;
            this.stage = stage;
        }

        void follow(FrameRequest request) {
            spoilt = true;
            stage.follow(request.scene(), request.assets(), request.playheads());
            spoilt = false;
            followed = request;
        }

        boolean shows(FrameRequest request) {
            return request.equals(followed);
        }

        /** Whether it has followed half of a scene, and is of no more use. */
        boolean isSpoilt() {
            return spoilt;
        }

        @Override
        public void close() {
            if (--holders == 0) {
                leases.remove(group, this);
                stage.close();
            }
        }
    }

    private final Map<Object, Lease> leases = new HashMap<>();

    /** Views whose groups are equal get the same stage. Each call is paired with a {@link Lease#close}. */
    Lease lease(Object group, Gpu gpu) {
        Lease lease = leases.get(group);
        if (lease == null || lease.spoilt) {
            lease = new Lease(group, new Stage(gpu.meshes(), gpu.textures(), gpu.evaluators(), gpu.counters()));
            leases.put(group, lease);
        }
        lease.holders++;
        return lease;
    }
}
