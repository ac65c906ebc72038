#pragma once

#include <QLabel>

// Plain text in a large bold font that shrinks to fit.
class TitleLabel : public QLabel
{
    Q_OBJECT
    Q_PROPERTY(double largestEms MEMBER m_largestEms WRITE setLargestEms)

public:
    explicit TitleLabel(QWidget *parent = nullptr);

    void setLargestEms(double count);
    // An invalid colour means the normal text colour.
    void setTextColor(const QColor &color);
    QFont fittedFont() const { return fontFor(size()); }
    QFont fontFor(QSize area) const;
    Qt::TextFlag wrappingFor(int width) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_largestEms = 1.6;
    QColor m_color;
};
