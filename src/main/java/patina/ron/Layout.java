package patina.ron;

import java.util.List;
import patina.ron.RonValue.Dict;
import patina.ron.RonValue.Entry;
import patina.ron.RonValue.Num;
import patina.ron.RonValue.Seq;
import patina.ron.RonValue.Str;
import patina.ron.RonValue.Struct;

/** How the writer lays a value out. Structure decides and width never does, so no edit reflows a neighbour. */
enum Layout {
    ONE_LINE,
    /** One entry on each line. */
    BROKEN,
    /** A named struct that shares its first and last line with its only field, which takes several. */
    HUGGING;

    static Layout of(RonValue value, boolean root) {
        if (value instanceof Num || value instanceof Str) {
            return ONE_LINE;
        }
        if ((root || value instanceof Dict) && !Values.entries(value).isEmpty()) {
            return BROKEN;
        }
        List<RonValue> items = Values.items(value);
        for (int i = 0; i < items.size(); i++) {
            RonValue item = items.get(i);
            if ((value instanceof Seq && item instanceof Struct) || of(item, false) != ONE_LINE) {
                return BROKEN;
            }
        }
        List<Entry> fields = Values.entries(value);
        for (int i = 0; i < fields.size(); i++) {
            if (of(fields.get(i).value(), false) != ONE_LINE) {
                return fields.size() == 1 && !Values.name(value).isEmpty() ? HUGGING : BROKEN;
            }
        }
        return ONE_LINE;
    }
}
