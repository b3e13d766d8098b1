#pragma once

#include <QCoreApplication>
#include <QMessageBox>

namespace rightwell {

/// Message boxes and wording that imports, exports, backups and rescues share.
class TransferMessages {
    Q_DECLARE_TR_FUNCTIONS(TransferMessages)

public:
    static constexpr int mostRemarksShown = 6;

    /// With a Cancel button. It deletes itself when it closes.
    static QMessageBox* question(QWidget* window, const QString& title, const QString& text,
                                 const QString& detail) {
        auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Cancel, window);
        box->setInformativeText(detail);
        box->setAttribute(Qt::WA_DeleteOnClose);
        return box;
    }

    static QString withRemarks(const QString& summary, const QStringList& remarks) {
        QStringList lines = QStringList{summary} + remarks.mid(0, mostRemarksShown);
        if (remarks.size() > mostRemarksShown)
            lines << tr("And %n more; rightwell-cli lists them all.", nullptr,
                        int(remarks.size()) - mostRemarksShown);
        return lines.join('\n');
    }
};

} // namespace rightwell
