import "./style.css";

export const metadata = { title: "Keelson chat" };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
