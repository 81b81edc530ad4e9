#include "app/ui/screens/settings/about_dialog.h"

#include <QGridLayout>

#include "app/ui/common/controls/label.h"

namespace orime {

AboutDialog::AboutDialog(QWidget* over) : Dialog(QStringLiteral("Orime " ORIME_VERSION), over) {
    setCardWidth(620);
    content()->addWidget(
        Label::paragraph(tr("Orime is free software, under the GNU GPL, version 3 or later, "
                            "and comes with no warranty. German and Japanese are "
                            "model-translated.")));
    content()->addWidget(Label::paragraph(tr("It is built with these. Their full terms are in the "
                                             "documentation folder of the package."),
                                          TextStyle::Small));
    const std::vector<std::pair<QString, QString>> parts{
        {QStringLiteral("Qt %1").arg(qVersion()), "LGPL 3"},
        {"CGAL", "GPL 3+, LGPL 3+"},
        {"GMP, MPFR", "LGPL 3+"},
        {"Boost", "Boost Software License 1.0"},
        {"libsodium", "ISC"},
        {"OpenSSL, ZXing-C++", "Apache 2.0"},
        {"spdlog, fmt, nlohmann/json", "MIT"},
        {"CLI11, libwebp", "BSD 3-Clause"},
        {"Leptonica", "BSD 2-Clause"},
        {"librsvg", "LGPL 2.1+"},
        {"SDL", "zlib"},
        {"SQLite", tr("public domain")},
        {"Inter, M PLUS", "SIL Open Font License 1.1"},
    };
    auto* table = new QGridLayout;
    table->setVerticalSpacing(4);
    for (const auto& [part, licence] : parts) {
        const int row = table->count() / 2;
        auto* name = new Label(part, TextStyle::Small);
        name->setEmphasis(Emphasis::Plain);
        table->addWidget(name, row, 0);
        table->addWidget(new Label(licence, TextStyle::Small), row, 1);
    }
    content()->addLayout(table);
    addButton(tr("Close"), Button::Kind::Primary);
}

} // namespace orime
