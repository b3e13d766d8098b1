#pragma once

#include <QByteArray>

namespace rightwell {

bool isGzip(const QByteArray& bytes);
QByteArray gzip(const QByteArray& bytes);

struct Gunzipped {
    QByteArray bytes;
    bool cutOff = false; ///< The stream ended early; `bytes` is what it held until then.
};

/// Throws BadInput for a damaged stream, and as soon as the result would pass `limit` bytes.
Gunzipped gunzip(const QByteArray& bytes, qsizetype limit);

/// A game file's content, gzipped or not, within the limit on such files. Throws BadInput.
Gunzipped unpackGameFile(const QByteArray& bytes);

} // namespace rightwell
