#pragma once

#include "look/option_rows.h"
#include "setup/setup.h"

#include <QCoreApplication>

namespace rightwell {

/// A set-up being edited.
struct Draft {
    Setup setup;
    /// The digits typed so far, while they are not yet a valid seed.
    std::optional<QString> unfinishedSeed;
};

/// Turns the declarations of options into menu rows that edit a draft.
class SetupFields {
    Q_DECLARE_TR_FUNCTIONS(SetupFields)

public:
    /// `draft` must outlive the fields.
    static QList<Field> of(const std::vector<const char*>& keys, Draft& draft);

private:
    static QString helpFor(std::string_view key);
    static Field plain(const Option& option, Setup& setup);
    static Field pace(Setup& setup);
    static Field seed(Draft& draft);
    static QList<Field> lineCap(Setup& setup);
};

} // namespace rightwell
