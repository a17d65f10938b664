package patina.ui.session;

import java.util.List;
import patina.edit.Aim;
import patina.edit.LevelDocument;
import patina.edit.pick.Hit;
import patina.edit.tool.ToolSettings;
import patina.edit.tool.Workbench;
import patina.geometry.Ray;
import patina.project.Catalog;
import patina.scene.Playheads;

/** A session as tools see it. */
record SessionBench(Session session) implements Workbench {
    @Override
    public LevelDocument document() {
        return session.document();
    }

    @Override
    public Catalog catalog() {
        return session.catalog();
    }

    @Override
    public Playheads playheads() {
        return session.playback().get().playheads();
    }

    @Override
    public ToolSettings settings() {
        return session.toolSettings().get();
    }

    @Override
    public Aim aim(Ray ray) {
        return session.aim(ray);
    }

    @Override
    public List<Hit> pierce(Ray ray) {
        return session.state().get().level().picker().pierce(document().scene(), catalog(), playheads(), ray);
    }

    @Override
    public void say(String message) {
        session.message().set(message);
    }
}
