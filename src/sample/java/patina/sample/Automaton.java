package patina.sample;

import java.util.ArrayList;
import java.util.List;
import patina.geometry.Scalars;
import patina.geometry.Vec3;
import patina.sample.Figure.Joint;
import patina.sample.Figure.Motion;
import patina.sample.Part.Source;

/** The wind-up gardener. It is shaped facing +Z with its arms held out, and its ribbed hoses bend between joints. */
final class Automaton {
    private static final int HIPS = 0;
    private static final int CHEST = 1;
    private static final int HEAD = 2;
    private static final int KEY = 3;
    /** Each shoulder is followed by its elbow and its wrist. */
    private static final int LEFT_SHOULDER = 4;

    private static final int RIGHT_SHOULDER = 7;
    private static final double ARM_HEIGHT = 1.24;

    private final Part shell = new Part("Shell", Source.metal(0xddb05c), Swatch.BRASS);
    private final Part enamel = new Part("Enamel", Source.matte(0x1f7f8c), Swatch.PAINTED_METAL);
    private final Part hoses = new Part("Hoses", new Source(0x2e2b2b, 0.3, 0.45, false, null), null);
    private final Part eyes = new Part("Eyes", Source.glowing(0xffc070), Swatch.LANTERN_GLOW);

    private Automaton() {}

    static Figure figure() {
        Automaton body = new Automaton();
        List<Joint> joints = new ArrayList<>(List.of(
                new Joint("Hips", -1, new Vec3(0, 0.7, 0)),
                new Joint("Chest", HIPS, new Vec3(0, 0.84, 0)),
                new Joint("Head", CHEST, new Vec3(0, 1.42, 0)),
                new Joint("Key", CHEST, new Vec3(0, 1.14, -0.25))));
        body.shapeTrunk();
        body.shapeHead();
        for (int side : new int[] {1, -1}) {
            String hand = side > 0 ? "Left" : "Right";
            int shoulder = joints.size();
            joints.add(new Joint(hand + " shoulder", CHEST, new Vec3(0.32 * side, ARM_HEIGHT, 0)));
            joints.add(new Joint(hand + " elbow", shoulder, new Vec3(0.56 * side, ARM_HEIGHT, 0)));
            joints.add(new Joint(hand + " wrist", shoulder + 1, new Vec3(0.84 * side, ARM_HEIGHT, 0)));
            body.shapeArm(side, shoulder);
            body.shapeLeg(side);
        }
        return new Figure(
                "automaton",
                List.of(body.shell, body.enamel, body.hoses, body.eyes),
                joints,
                List.of(new Motion("Wave", 2, Automaton::wave), new Motion("Idle", 4, Automaton::idle)));
    }

    private void shapeTrunk() {
        bind(HIPS);
        shell.at(0, 0.68, 0).egg(0.21, 0.12, 0.17);
        hoses.bound(at -> HIPS + Scalars.smoothStep(0.74, 0.92, at.y()));
        hose(hoses.at(0, 0.72, 0), 0.135, 0.22);
        bind(CHEST);
        enamel.at(0, 0.9, 0)
                .lathe(
                        32, 0, 0, 0.17, 0, 0.23, 0.06, 0.27, 0.15, 0.285, 0.25, 0.275, 0.34, 0.235, 0.42, 0.16, 0.47, 0,
                        0.49);
        shell.at(0, 0.91, 0).ring(0.18, 0.026).at(0, 1.375, 0).ring(0.125, 0.028);
        shell.at(0, 1.15, 0.27)
                .turned(90, 0, 0)
                .ring(0.105, 0.024)
                .box(0.014, 0.06, 0.2)
                .box(0.2, 0.06, 0.014);
        eyes.at(0, 1.15, 0.265).egg(0.095, 0.095, 0.03);
        for (int rivet = 0; rivet < 18; rivet++) {
            Vec3 out = Part.around(rivet / 18.0).times(0.243);
            shell.at(out.x(), 0.99, out.z()).ball(0.014);
        }
        hoses.bound(at -> CHEST + Scalars.smoothStep(1.38, 1.48, at.y()));
        hose(hoses.at(0, 1.36, 0), 0.065, 0.14);
        bind(KEY);
        shell.at(0, 1.14, -0.25).turned(-90, 0, 0).lathe(12, 0.05, 0, 0.05, 0.04, 0.02, 0.05, 0.02, 0.24, 0, 0.25);
        for (int side = -1; side <= 1; side += 2) {
            shell.at(0, 1.14 + 0.1 * side, -0.47).turned(0, 0, 90).ring(0.08, 0.02);
        }
    }

    private void shapeHead() {
        bind(HEAD);
        shell.at(0, 1.65, 0).egg(0.255, 0.2, 0.215);
        hoses.at(0, 1.66, 0.1).egg(0.205, 0.125, 0.135);
        shell.at(0, 1.83, 0).lathe(12, 0.05, 0, 0.04, 0.03, 0.01, 0.05, 0.008, 0.17);
        eyes.at(0, 2.02, 0).ball(0.032);
        for (int side = -1; side <= 1; side += 2) {
            eyes.at(0.082 * side, 1.685, 0.212).turned(0, 16 * side, 0).egg(0.036, 0.047, 0.02);
            enamel.at(0.23 * side, 1.65, 0).turned(0, 0, -90 * side);
            enamel.lathe(20, 0.09, 0, 0.09, 0.04, 0.065, 0.065, 0, 0.075);
        }
        eyes.at(0, 0, 0).sheet(10, 1, 0.1, 0.02, (across, down) -> {
            double x = 2 * across - 1;
            return new Vec3(0.05 * x, 1.604 + 0.02 * x * x - 0.012 * down, 0.227 - 0.005 * down);
        });
    }

    private void shapeArm(int side, int shoulder) {
        hoses.bound(at -> shoulder + Scalars.smoothStep(0.44, 0.68, Math.abs(at.x())));
        hose(hoses.at(0.34 * side, ARM_HEIGHT, 0).turned(0, 0, -90 * side), 0.045, 0.38);
        bind(shoulder);
        shell.at(0.32 * side, ARM_HEIGHT, 0).ball(0.101);
        bind(shoulder + 1);
        enamel.at(0.68 * side, ARM_HEIGHT, 0).turned(0, 0, -90 * side);
        enamel.lathe(20, 0, 0, 0.058, 0, 0.08, 0.14, 0.08, 0.16, 0, 0.16);
        bind(shoulder + 2);
        shell.at(0.9 * side, ARM_HEIGHT, 0).egg(0.075, 0.07, 0.036);
        for (int spread : new int[] {-24, 0, 24, 75}) {
            double angle = Math.toRadians(spread);
            double reach = spread > 45 ? 0.085 : 0.11;
            shell.at((0.9 + reach * Math.cos(angle)) * side, ARM_HEIGHT + reach * Math.sin(angle), 0);
            shell.turned(0, 0, spread * side).egg(0.06, 0.022, 0.022);
        }
    }

    private void shapeLeg(int side) {
        bind(HIPS);
        double x = 0.135 * side;
        hose(hoses.at(x, 0.34, 0), 0.055, 0.3);
        shell.at(x, 0.37, 0.01).ball(0.075);
        enamel.at(x, 0.1, 0).lathe(20, 0.1, 0, 0.09, 0.08, 0.068, 0.22, 0, 0.23);
        shell.at(x + 0.015 * side, 0.065, 0.05).turned(0, 12 * side, 0).egg(0.11, 0.075, 0.185);
    }

    private static void hose(Part part, double radius, double length) {
        int ribs = (int) Math.round(length / 0.04);
        part.spindle(14, 4 * ribs, length, up -> radius + 0.006 * Math.sin(2 * Math.PI * ribs * up));
    }

    private void bind(int joint) {
        List.of(shell, enamel, hoses, eyes).forEach(part -> part.bound(at -> joint));
    }

    private static Vec3 idle(int joint, double phase) {
        double sway = Math.sin(phase);
        return switch (joint) {
            case CHEST -> new Vec3(2 * Math.sin(2 * phase), 8 * sway, 0);
            case HEAD -> new Vec3(-3 * Math.sin(2 * phase), 28 * sway, 4 * sway);
            case KEY -> new Vec3(0, 0, Math.toDegrees(phase));
            case LEFT_SHOULDER -> new Vec3(5 * sway, 0, -58);
            case LEFT_SHOULDER + 1 -> new Vec3(0, -20, -24);
            case RIGHT_SHOULDER -> new Vec3(-5 * sway, 0, 58);
            case RIGHT_SHOULDER + 1 -> new Vec3(0, 20, 24);
            default -> Vec3.ZERO;
        };
    }

    /** The hand is up from the first frame, which is what a level shows when it opens. */
    private static Vec3 wave(int joint, double phase) {
        return switch (joint) {
            case CHEST -> new Vec3(0, 0, -5 - 2 * Math.sin(phase));
            case HEAD -> new Vec3(-3, 6 * Math.sin(phase), 13 + 3 * Math.sin(2 * phase));
            case LEFT_SHOULDER -> new Vec3(0, 0, -36);
            case LEFT_SHOULDER + 1 -> new Vec3(0, -15, -82);
            case RIGHT_SHOULDER -> new Vec3(0, 10, -12 - 5 * Math.sin(2 * phase));
            case RIGHT_SHOULDER + 1 -> new Vec3(0, 0, -55 - 24 * Math.sin(2 * phase));
            case RIGHT_SHOULDER + 2 -> new Vec3(0, 0, -16 * Math.sin(2 * phase - 0.6));
            default -> idle(joint, phase);
        };
    }
}
