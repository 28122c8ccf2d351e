//! Java's names, as javac and javap report them.

/// The name that javac asks for when a public class is in a file of another name.
pub fn wanted_file(javac_errors: &str) -> Option<&str> {
    let mut names = javac_errors
        .lines()
        .filter_map(|line| line.split_once("should be declared in a file named "));
    names.next().map(|(_, name)| name.trim()).filter(|name| !name.contains(['/', '\\']))
}

/// A class with a `main` method in javap's `listing`. One named like `file` comes first.
pub fn main_class(listing: &str, file: &str) -> Option<String> {
    let (mut class, mut with_main) = ("", Vec::new());
    for line in listing.lines() {
        if line.ends_with('{') {
            let mut words = line.split([' ', '<']);
            class = words.find(|word| ["class", "interface"].contains(word)).and(words.next())?;
        } else if line.contains("void main(java.lang.String") || line.contains("void main()") {
            with_main.push((class, line.contains("static") && !line.contains("main()")));
        }
    }
    let is_named_like_file = |class: &str| class.rsplit('.').next() == file.strip_suffix(".java");
    let best =
        with_main.iter().min_by_key(|&&(class, is_usual)| (!is_usual, !is_named_like_file(class)));
    best.map(|(class, _)| class.to_string())
}
