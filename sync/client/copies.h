#pragma once

#include <functional>
#include <optional>
#include <string>

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

#include "geometry/input_error.h"
#include "sync/client/cache_files.h"

namespace orime::client {

/// A server's answer, and when it came.
template <typename Message>
struct Copy {
    Message message;
    QDateTime fetched;
};

/// Is given the fresh answer and no trouble, or else the trouble and any last copy.
template <typename Message>
using OnCopy = std::function<void(const std::optional<Copy<Message>>&, const QString& trouble)>;

/// The trouble with a fetch, and the age of any copy that shows in its place, translated. Empty with no
/// trouble.
template <typename Message>
QString explain(const std::optional<Copy<Message>>& copy, const QString& trouble) {
    return trouble.isEmpty() || !copy
               ? trouble
               : QCoreApplication::translate("Copies", "%1 This copy is from %2.")
                     .arg(trouble, QLocale().toString(copy->fetched, QLocale::ShortFormat));
}

/// The last answers to the GETs most recently made, a file each, for when the server is out of reach.
class Copies {
public:
    explicit Copies(QString folder) : folder_(std::move(folder)) {}

    template <typename Message>
    std::optional<Copy<Message>> last(const std::string& path) const {
        try {
            return Copy<Message>{Message::parse(load(fileOf(path)).value_or("").toStdString()),
                                 QFileInfo(fileOf(path)).lastModified()};
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    void keep(const std::string& path, const std::string& body) const;
    void erase() const;

private:
    QString fileOf(const std::string& path) const;

    QString folder_;
};

} // namespace orime::client
