package patina.material;

import java.util.Arrays;
import java.util.List;

/** The value of one parameter: one to four numbers. Colours are linear RGBA. */
public record ParamValue(List<Double> numbers) {
    public ParamValue {
        numbers = List.copyOf(numbers);
    }

    public static ParamValue of(double... numbers) {
        return new ParamValue(Arrays.stream(numbers).boxed().toList());
    }

    /** A component of the lane that this value fills; 0 past its end. */
    public double get(int component) {
        return component < numbers.size() ? numbers.get(component) : 0;
    }

    public double[] toArray() {
        return numbers.stream().mapToDouble(Double::doubleValue).toArray();
    }

    public ParamValue with(int component, double number) {
        double[] changed = toArray();
        changed[component] = number + 0.0;
        return of(changed);
    }
}
