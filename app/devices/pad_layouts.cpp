#include "devices/pad_layouts.h"

#include <QHash>
#include <QStringList>

namespace rightwell {
namespace {

/// SDL may give a whole axis, `a4` or reversed `a4~`, where we bind the half towards `sign`.
QString halfOf(QString input, int sign) {
    if (!input.startsWith('a'))
        return input;
    const bool reversed = input.endsWith('~');
    return input.remove('~').prepend((sign > 0) != reversed ? '+' : '-');
}

} // namespace

QList<PadMap> layoutsOf(const QString& sdlMapping) {
    QHash<QString, QString> inputs;
    for (const QString& item : sdlMapping.split(','))
        inputs[item.section(':', 0, 0)] = item.section(':', 1);
    const auto button = [&inputs](const char* name) { return halfOf(inputs.value(name), 1); };
    const auto stick = [&inputs](const QString& name, int sign) {
        const QString axis = inputs.value(name);
        return axis.startsWith('a') ? halfOf(axis, sign)
                                    : halfOf(inputs.value((sign > 0 ? '+' : '-') + name), 1);
    };
    const std::array<QStringList, 2> dpads{
        {{button("dpup"), button("dpdown"), button("dpleft"), button("dpright")},
         {stick("lefty", -1), stick("lefty", 1), stick("leftx", -1), stick("leftx", 1)}}};

    QList<PadMap> layouts;
    for (const QStringList& dpad : dpads) {
        // SDL names buttons by their place on an Xbox pad, where A is to the left of B.
        PadMap map{dpad[0],     dpad[1],     dpad[2],        dpad[3],
                   button("b"), button("a"), button("back"), button("start")};
        if (std::any_of(map.begin(), map.begin() + int(Action::Retry),
                        std::mem_fn(&QString::isEmpty)))
            continue;
        layouts << map;
        std::swap(map[int(Action::A)], map[int(Action::B)]);
        layouts << map;
    }
    return layouts;
}

} // namespace rightwell
