#include "devices/pressed_key.h"

#include <QKeyEvent>

namespace rightwell {

Key keyOf(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    const quint32 code = event.nativeVirtualKey() + 1; // macOS has no scan codes, and its A is 0
#else
    const quint32 code = event.nativeScanCode();
#endif
    const QHash<int, QString> names{{Qt::Key_Shift, "Shift"}, {Qt::Key_Control, "Ctrl"},
                                    {Qt::Key_Alt, "Alt"},     {Qt::Key_AltGr, "AltGr"},
                                    {Qt::Key_Meta, "Meta"},   {Qt::Key_Return, "Enter"},
                                    {Qt::Key_Up, "↑"},        {Qt::Key_Down, "↓"},
                                    {Qt::Key_Left, "←"},      {Qt::Key_Right, "→"}};
    return {code,
            names.value(event.key(), QKeySequence(event.key()).toString(QKeySequence::NativeText))};
}

} // namespace rightwell
