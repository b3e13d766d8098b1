#pragma once

#include <QXmlStreamReader>

#include <functional>
#include <memory>

struct zip;

namespace rightwell {

/// A zip file in memory, whose XML files are read as they unpack. Each function throws BadInput.
class ZipArchive {
public:
    static constexpr qint64 largestUnpacked = qint64{400} * 1024 * 1024;

    explicit ZipArchive(QByteArray bytes);

    bool has(const QString& name) const;
    /// Calls `visit` on each start tag, end tag and text. A file that is missing has none.
    void readXml(const QString& name, const std::function<void(const QXmlStreamReader&)>& visit);

private:
    QByteArray m_bytes;
    std::shared_ptr<zip> m_zip;
    qint64 m_unpacked = 0;
};

} // namespace rightwell
