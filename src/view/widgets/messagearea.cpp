#include "view/widgets/messagearea.h"

#include "view/style/painting.h"
#include "view/text/language.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>

namespace {

constexpr qreal minFontScale = 0.82;

// These two have a tinted background and a smaller font.
bool hasBackground(MessageArea::Kind kind)
{
    return kind == MessageArea::Refusal || kind == MessageArea::Warning;
}

QMargins paddingOf(MessageArea::Kind kind, int size)
{
    return hasBackground(kind) ? QMargins(size / 2, size / 3, size / 2, size / 3) : QMargins();
}

} // namespace

MessageArea::MessageArea(QWidget *parent)
    : QWidget(parent)
    , m_banner(new ResultBanner(this))
{
    m_banner->hide();
    for (const auto &[kind, name] : {std::pair(Prompt, "promptLabel"),
                                     {Tip, "tipLabel"},
                                     {Coach, "coachLabel"},
                                     {Notice, "noticeLabel"},
                                     {Refusal, "refusalLabel"},
                                     {Warning, "warningLabel"}}) {
        auto *label = new QLabel(this);
        label->setObjectName(name);
        label->setTextFormat(Qt::PlainText); // a message may quote a path or a typed character
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->hide();
        m_labels.insert(kind, label);
    }
}

void MessageArea::setMessages(const Messages &messages, const QString &feedback,
                              const QStringList &warnings)
{
    Result result = messages.result;
    QMap<Kind, QString> texts{{Prompt, messages.prompt}, {Tip, messages.tip},
                              {Coach, messages.coach},   {Notice, messages.notice},
                              {Refusal, feedback},       {Warning, warnings.join(u'\n')}};
    texts.removeIf([](const QMap<Kind, QString>::iterator &each) { return each->isEmpty(); });
    if (!texts.isEmpty() && texts.lastKey() > Tip) {
        texts.remove(Prompt);
        texts.remove(Tip);
    }
    for (QString &text : texts)
        text = withNoBreaksInWords(text);
    result.text = withNoBreaksInWords(result.text);
    if (texts == m_texts && result == m_banner->result())
        return;
    m_texts = texts;
    m_banner->setResult(result);
    m_banner->setVisible(hasResult());
    for (const auto &[kind, label] : m_labels.asKeyValueRange()) {
        label->setText(texts.value(kind));
        label->setVisible(texts.contains(kind));
    }
    arrange();
}

QFont MessageArea::fontOf(Kind kind, int size) const
{
    if (kind == Prompt)
        return boldFont(withSize(font(), size * 6 / 5));
    return withSize(font(),
                    hasBackground(kind) || kind == Tip ? std::min(size, ems(this, 1)) : size);
}

int MessageArea::heightOf(Kind kind, int size, int width) const
{
    const QMargins padding = paddingOf(kind, size);
    return sizeOfText(m_texts[kind], fontOf(kind, size), width - 2 * padding.left()).height()
           + 2 * padding.top();
}

int MessageArea::totalHeight(int size, int width) const
{
    int total = 0;
    for (const auto &[kind, text] : m_texts.asKeyValueRange())
        total += heightOf(kind, size, width) + (total > 0 ? size / 3 : 0);
    return total;
}

int MessageArea::minimumHeightFor(int width) const
{
    const int banner = hasResult() ? ems(this, 2.2) : 0;
    return banner + totalHeight(ems(this, minFontScale), width);
}

// In a narrow area, one long word or phrase can be too wide.
bool MessageArea::fits(int size) const
{
    const int widest = sizeOfText(m_texts.value(Coach), fontOf(Coach, size), width()).width();
    const int banner = hasResult() ? ems(this, 4.4) : 0;
    return banner + totalHeight(size, width()) <= height() && widest <= width() + 1;
}

void MessageArea::arrange()
{
    int size = ems(this, 1.15);
    while (size > ems(this, minFontScale) && !fits(size))
        --size;

    const int spare = height() - totalHeight(size, width());
    const int banner = hasResult() ? m_banner->heightWithin(spare) : 0;
    int top = (spare - banner) / 2;
    m_banner->setGeometry(0, top, width(), banner);
    top += banner;
    for (const auto &[kind, text] : m_texts.asKeyValueRange()) {
        QLabel *label = m_labels[kind];
        label->setFont(fontOf(kind, size));
        label->setContentsMargins(paddingOf(kind, size));
        label->setGeometry(0, top, width(), heightOf(kind, size, width()));
        top += label->height() + size / 3;
        if (hasBackground(kind))
            label->update(); // also repaints its background
    }
}

void MessageArea::paintEvent(QPaintEvent *)
{
    const Colors colors(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.outline(1));
    for (const auto &[kind, text] : m_texts.asKeyValueRange()) {
        if (!hasBackground(kind))
            continue;
        painter.setBrush(colors.tinted(kind == Warning ? colors.bad : colors.x));
        const qreal radius = ems(this, 0.8);
        painter.drawRoundedRect(m_labels[kind]->geometry() - QMargins(1, 1, 1, 1), radius, radius);
    }
}

bool MessageArea::event(QEvent *event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::Resize)
        arrange();
    return QWidget::event(event);
}
