#pragma once

#include "view/widgets/resultbanner.h"

#include <QMap>
#include <QWidget>

class QLabel;

// The result and the sentences beside the board. Each kind has a place of its own, so that none can
// hide another; when there is much to say, the letters get smaller.
class MessageArea : public QWidget
{
    Q_OBJECT

public:
    // From top to bottom. The first two give way to any other.
    enum Kind { Prompt, Tip, Coach, Notice, Refusal, Warning };
    using Messages = QMap<Kind, QString>;

    explicit MessageArea(QWidget *parent = nullptr);

    ResultBanner &banner() const { return *m_banner; }
    void setMessages(Result result, Messages messages);
    // With the smallest letters that are still easy to read.
    int minimumHeightFor(int width) const;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    bool hasResult() const { return m_banner->result().kind != Result::None; }
    QFont fontOf(Kind kind, int size) const;
    int heightOf(Kind kind, int size, int width) const;
    int totalHeight(int size, int width) const;
    bool fits(int size) const;
    void arrange();

    ResultBanner *m_banner;
    QMap<Kind, QLabel *> m_labels;
    Messages m_messages; // without the empty ones
};
