int w_divide(int a, int b) { return a / ((b == 0 || (b == -1 && a == -2147483647 - 1)) ? 1 : b); }
uint w_divide(uint a, uint b) { return a / max(b, 1u); }
int w_remainder(int a, int b) { return b == 0 || b == -1 ? 0 : a - b * w_divide(a, b); }
uint w_remainder(uint a, uint b) { return a % max(b, 1u); }
float w_remainder(float a, float b) { return a - b * trunc(a / b); }
int w_toInt(float x) { return int(clamp(x, -2147483648.0, 2147483520.0)); }
int w_budget;
int w_next_f0(inout int w_n_1) {
    w_n_1 = (w_n_1 + 1);
    return w_n_1;
}
Surface w_evaluate_f1(SurfaceInput w_input_2, SurfaceParams w_params_3, SurfaceSamples w_samples_4) {
    Surface w_s_5 = surface_default();
    int w_n_6 = 0;
    bool w_t1 = false;
    int w_t2;
    int w_t3;
    int w_step_7;
    for (;; w_t1 = true) {
        if (w_t1) {
            w_s_5.metallic = (w_s_5.metallic + float(w_step_7));
            if ((w_n_6 > w_toInt(w_input_2.uv0.x))) {
                break;
            }
        }
        if ((w_budget -= 1) < 0) { break; }
        w_t2 = w_n_6;
        w_t3 = w_next_f0(w_n_6);
        w_step_7 = (w_remainder(w_t2, 3) + w_t3);
        if ((w_step_7 == 1)) {
            continue;
        }
    }
    return w_s_5;
}
Surface evaluate(SurfaceInput point, SurfaceParams params, SurfaceSamples samples) {
    w_budget = 16384;
    return w_evaluate_f1(point, params, samples);
}
