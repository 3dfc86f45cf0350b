//! The file format, read and written without flak, so that a test can make files that flak would not.

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Nothing,
    Bool(bool),
    Whole(u64),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    /// Its name, and its fields by theirs.
    Record(String, Vec<(String, Node)>),
    Shape(u64),
}

#[derive(Clone)]
pub struct Tree {
    /// The kind and the version.
    pub header: [u8; 14],
    /// A list of the contents and the shapes.
    pub root: Node,
}

fn varint(bytes: &mut &[u8]) -> u64 {
    let len = bytes.iter().position(|&byte| byte < 0x80).unwrap() + 1;
    bytes.split_off(..len).unwrap().iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f))
}

fn nodes(mut bytes: &[u8], layouts: &[Vec<String>]) -> Vec<Node> {
    std::iter::from_fn(|| (!bytes.is_empty()).then(|| node(&mut bytes, layouts))).collect()
}

fn node(bytes: &mut &[u8], layouts: &[Vec<String>]) -> Node {
    let head = varint(bytes);
    let mut take = |len: u64| bytes.split_off(..len as usize).unwrap();
    match (head & 7, head >> 3) {
        (0, 0) => Node::Nothing,
        (0, n @ (1 | 2)) => Node::Bool(n == 2),
        (0, 3) => Node::Float(0.0),
        (0, 4) => Node::Float(f32::from_le_bytes(take(4).try_into().unwrap()).into()),
        (0, 5) => Node::Float(f64::from_le_bytes(take(8).try_into().unwrap())),
        (0, 6) => Node::Whole(u64::from_le_bytes(take(8).try_into().unwrap())),
        (1, n) => Node::Whole(n),
        (3, n) => Node::Text(String::from_utf8(take(n).to_vec()).unwrap()),
        (4, n) => Node::List(nodes(take(n), layouts)),
        (5, n) => {
            let mut fields = take(n);
            let names = &layouts[varint(&mut fields) as usize];
            Node::Record(names[0].clone(), names[1..].iter().cloned().zip(nodes(fields, layouts)).collect())
        }
        (6, n) => Node::Shape(n),
        other => panic!("{other:?}"),
    }
}

fn put(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

impl Node {
    fn write<'a>(&'a self, out: &mut Vec<u8>, layouts: &mut Vec<Vec<&'a str>>) {
        let mut body = Vec::new();
        match self {
            Self::Float(number) => body.extend(number.to_le_bytes()),
            Self::Whole(number) => body.extend(number.to_le_bytes()),
            Self::Text(text) => body.extend(text.bytes()),
            Self::List(items) => items.iter().for_each(|item| item.write(&mut body, layouts)),
            Self::Record(name, fields) => {
                let names: Vec<&str> =
                    [name].into_iter().chain(fields.iter().map(|it| &it.0)).map(|it| &it[..]).collect();
                let place = layouts.iter().position(|layout| *layout == names).unwrap_or(layouts.len());
                layouts.extend((place == layouts.len()).then_some(names));
                put(&mut body, place as u64);
                fields.iter().for_each(|(_, field)| field.write(&mut body, layouts));
            }
            _ => {}
        }
        let (kind, n) = match *self {
            Self::Nothing => (0, 0),
            Self::Bool(is) => (0, 1 + u64::from(is)),
            Self::Float(_) => (0, 5),
            Self::Whole(_) => (0, 6),
            Self::Text(_) => (3, body.len() as u64),
            Self::List(_) => (4, body.len() as u64),
            Self::Record(..) => (5, body.len() as u64),
            Self::Shape(number) => (6, number),
        };
        put(out, n << 3 | kind);
        out.extend(body);
    }

    /// Visits it and all that is in it, each with a path of the names of records and fields.
    pub fn visit(&mut self, path: &str, visit: &mut impl FnMut(&str, &mut Self)) {
        visit(path, self);
        match self {
            Self::List(items) => items.iter_mut().for_each(|item| item.visit(&format!("{path}[]"), visit)),
            Self::Record(name, fields) => {
                fields.iter_mut().for_each(|(field, node)| node.visit(&format!("{path}/{name}.{field}"), visit));
            }
            _ => {}
        }
    }

    /// The nth that [`visit`](Self::visit) comes to, if it has so many. If not, `n` is less by those that it has.
    pub fn nth(&mut self, n: &mut usize) -> Option<&mut Self> {
        let Some(rest) = n.checked_sub(1) else { return Some(self) };
        *n = rest;
        match self {
            Self::List(items) => items.iter_mut().find_map(|item| item.nth(n)),
            Self::Record(_, fields) => fields.iter_mut().find_map(|(_, node)| node.nth(n)),
            _ => None,
        }
    }
}

impl Tree {
    pub fn new(file: &[u8]) -> Self {
        let mut body = &file[22..file.len() - 4];
        let [contents, shapes, layouts] = [(); 3].map(|()| {
            let len = varint(&mut body) >> 3;
            body.split_off(..len as usize).unwrap()
        });
        let names = |layout| match layout {
            Node::List(names) => {
                names.into_iter().map(|name| if let Node::Text(name) = name { name } else { panic!() })
            }
            _ => panic!(),
        };
        let layouts: Vec<Vec<String>> = nodes(layouts, &[]).into_iter().map(|it| names(it).collect()).collect();
        let root = Node::List([contents, shapes].map(|list| Node::List(nodes(list, &layouts))).into());
        Self { header: file[..14].try_into().unwrap(), root }
    }

    /// With the right length and checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut file, mut layouts) = ([&self.header[..], &[0; 8]].concat(), Vec::new());
        let Node::List(lists) = &self.root else { panic!() };
        lists.iter().for_each(|list| list.write(&mut file, &mut layouts));
        let names = |layout: &Vec<&str>| Node::List(layout.iter().map(|name| Node::Text(name.to_string())).collect());
        Node::List(layouts.iter().map(names).collect()).write(&mut file, &mut Vec::new());
        file.extend([0; 4]);
        seal(&mut file);
        file
    }
}

/// Gives a file the right length and checksum.
pub fn seal(file: &mut [u8]) {
    let length = file.len();
    file[14..22].copy_from_slice(&(length as u64).to_le_bytes());
    let checksum = crc32fast::hash(&file[..length - 4]);
    file[length - 4..].copy_from_slice(&checksum.to_le_bytes());
}
